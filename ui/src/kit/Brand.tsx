import { messages } from "../locales/messages";
import "../features/setup/shared.css";

export function Brand() {
  return (
    <span class="brand">
      <img src="/icon.svg" alt="" />
      {messages("common").appName}
    </span>
  );
}
