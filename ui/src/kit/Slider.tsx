import "./controls.css";

interface Props {
  label: string;
  /** From 0 to 100. */
  value: number;
  /** Called when the knob is let go. */
  onChange(value: number): void;
}

export function Slider({ label, value, onChange }: Props) {
  return (
    <label class="row">
      <span class="row-title">{label}</span>
      <input
        class="slider-track"
        type="range"
        step={5}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}
