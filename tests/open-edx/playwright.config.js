import config from "../../playwright.config.js";

export default { ...config, testDir: ".", outputDir: "../../target/playwright", workers: 1, reporter: "list" };
