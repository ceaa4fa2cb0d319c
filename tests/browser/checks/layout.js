/** What is clipped, spills out of its box, covers a control or is too small to read. It runs in the page. */
export function faultsInLayout(app) {
  const faults = [];
  const name = (element) => `${element.localName} “${element.textContent.slice(0, 30)}”`;
  const isOnlyHeard = (one) => one && (getComputedStyle(one).clipPath === "inset(50%)" || isOnlyHeard(one.parentElement));
  const shown = (selector) => [...app.querySelectorAll(selector)].filter((one) => one.checkVisibility() && !isOnlyHeard(one) && !one.closest(".grid, .scroller, .strip, .crib .value-strip, .problems, .views"));
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const element of shown("button:not(.move), select, input, textarea, p, h1, h2, h3, table, .numbers text")) {
    const [inner, outer] = [element, element.parentElement.closest(".board, .card, .sheet, .app")].map((one) => one.getBoundingClientRect());
    if (inner.left < outer.left - 1 || inner.right > outer.right + 1 || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1) faults.push(`${name(element)} spills`);
    if (element.matches("button, p") && element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} is clipped`);
  }
  for (const tab of app.querySelectorAll(".views button")) if (tab.scrollWidth > tab.clientWidth + 1) faults.push(`${name(tab)} is clipped`);
  // A sheet is measured for paper. Nothing else is under three quarters of the reader's own size, and no sentence under four fifths.
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  for (const words of shown("span").filter((one) => !one.closest(".sheet") && one.textContent)) {
    if (size(words) < size(document.documentElement) * (words.textContent.length > 30 ? 0.799 : 0.749)) faults.push(`${name(words)} is ${size(words)} px`);
  }
  // A bar that stays under the thumb lets the words scroll past it.
  const floats = (element) => getComputedStyle(element.closest(".bar") ?? element).position === "sticky";
  const boxes = shown("button:not(.move), select, input, textarea, .headline").map((one) => [one, one.getBoundingClientRect()]);
  for (const [index, [one, a]] of boxes.entries()) {
    for (const [other, b] of boxes.slice(index + 1)) {
      const shared = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (shared > 2 && floats(one) === floats(other)) faults.push(`${name(one)} covers ${name(other)}`);
    }
  }
  return faults;
}
