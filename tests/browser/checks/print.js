/** What would be missing or out of place on paper with backgrounds off. It runs in the page. */
export function faultsInPrint(app) {
  const isDark = (colour) => colour.match(/[\d.]+/g).slice(0, 3).every((part) => Number(part) < 40);
  const shown = (selector) => [...app.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const style = getComputedStyle;
  const faults = {
    controls: shown("button:not(.grid *, .blank-rows *, .strip *, .box, .piece), select"),
    paleWords: shown("span, b, small").filter((one) => !isDark(style(one).color)),
    paleNumbers: shown("text").filter((one) => !isDark(style(one).fill)),
    paleSkittles: [...shown(".discs").filter((one) => !isDark(style(one).stroke)), ...shown(".skittle").filter((one) => !style(one).getPropertyValue("--inked"))],
    unmarked: shown(".grid .P b").filter((one) => style(one).outlineStyle === "none"),
  };
  return Object.keys(faults).filter((name) => faults[name].length > 0);
}
