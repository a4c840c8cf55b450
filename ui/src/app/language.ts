import { computed, effect, signal } from "@preact/signals";
import { toast } from "../kit/Toast";
import { FALLBACK, matchLocale } from "../locales/available";
import { locale, messages, showLocale } from "../locales/messages";
import { connection, published } from "../platform/app";
import { settings } from "../platform/settings";

const RELOAD_MS = 3000;

const deviceLanguage = signal(navigator.language);

/** Nothing while the settings are on their way, so that no other locale is fetched or painted. */
const wanted = computed(() => {
  const isExpected = connection.value === "connecting" || connection.value === "open";
  if (isExpected && !published("settings").value) return undefined;
  const { language } = settings.value;
  const chosen = language === "system" ? undefined : matchLocale(language);
  return chosen ?? matchLocale(deviceLanguage.value) ?? FALLBACK;
});

/** Without any words the page can say nothing, and browsers do not fetch a failed module again. */
function onFetchFailed(): void {
  if (locale.peek()) toast(messages("errors").app.closed);
  else setTimeout(() => location.reload(), RELOAD_MS);
}

/** Keeps the page in the language of the settings. */
export function followLanguage(): void {
  addEventListener("languagechange", () => {
    deviceLanguage.value = navigator.language;
  });
  effect(() => {
    if (wanted.value) showLocale(wanted.value).catch(onFetchFailed);
  });
  effect(() => {
    if (!locale.value) return;
    document.documentElement.lang = locale.value;
    document.title = messages("common").appName;
  });
}
