import "./section.css";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import type { IconName } from "./icons";

/** A card under a small heading. Its children are set apart by lines. */
export function Section({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <section class="section">
      {title && <h2>{title}</h2>}
      <div class="card">{children}</div>
    </section>
  );
}

interface RowProps {
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** An icon or a small picture. */
  lead?: ComponentChildren;
  /** Controls at the end; none if the whole row is a button. */
  children?: ComponentChildren;
  onClick?: () => void;
}

/** One line of a `Section`. */
export function Row({ title, detail, lead, children, onClick }: RowProps) {
  const content = (
    <>
      {lead && <span class="row-lead">{lead}</span>}
      <span class="row-text">
        <span class="row-title">{title}</span>
        {detail && <span class="hint">{detail}</span>}
      </span>
      {children}
    </>
  );
  if (!onClick) return <div class="row">{content}</div>;
  return (
    <button type="button" class="row" onClick={onClick}>
      {content}
      <Icon name="next" />
    </button>
  );
}

/** Stands in for a list with nothing in it. */
export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <p>{children}</p>
    </div>
  );
}
