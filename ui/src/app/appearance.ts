import { effect } from "@preact/signals";
import { media } from "../platform/media";
import { settings } from "../platform/settings";

/** Keeps the page's theme in step with the settings. */
export function followSettings(): void {
  const systemIsDark = media("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  effect(() => {
    const { theme, animation } = settings.value;
    root.dataset.theme = theme === "system" ? (systemIsDark.value ? "dark" : "light") : theme;
    root.dataset.animation = animation;
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  });
}
