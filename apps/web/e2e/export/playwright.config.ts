import { defineConfig } from "@playwright/test";
import site from "../../playwright.config.ts";

export default defineConfig({ ...site, testDir: ".", testIgnore: [], workers: 1, webServer: undefined });
