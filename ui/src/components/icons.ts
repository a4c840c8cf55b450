const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Stroked paths on a 24 × 24 grid. */
export const ICONS = {
  ai: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v2M15 13v2",
  archive: "M3 5h18v4H3zM5 9v10h14V9M10 13h4",
  back: "M19 12H5M11 6l-6 6 6 6",
  blackboard: "M3 4h18v12H3zM8 20l2-4M16 20l-2-4M7 8.5h6M7 12h3",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: `${circle(12, 12, 9)}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9l6 6 6-6",
  draw: "M5 9h14M5 15h14",
  erase: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5M17 9.5l-5 5",
  eye: `M2 12q4-7 10-7t10 7q-4 7-10 7T2 12${circle(12, 12, 3)}`,
  flag: "M5 21V4h13l-2.5 4.5L18 13H5",
  help: `${circle(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2q-1.2.7-1.2 1.8M12 17h.01`,
  info: `${circle(12, 12, 9)}M12 11v5M12 8h.01`,
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  keyboard: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  more: "M4 6.5h16M4 12h16M4 17.5h16",
  next: "M9 6l6 6-6 6",
  pause: "M8.5 5v14M15.5 5v14",
  people: `${circle(9, 8, 3.5)}M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 14.5q3.5 1.5 3.5 5.5`,
  person: `${circle(12, 8, 4)}M4.5 20.5a7.5 6 0 0 1 15 0`,
  play: "M7 4.5v15L19.5 12z",
  plus: "M12 5v14M5 12h14",
  redo: "M15 4.5l5 5-5 5M20 9.5H9.5a5 5 0 0 0 0 10H13",
  settings: `M4 7h9M19 7h1M4 17h1M11 17h9${circle(16, 7, 3)}${circle(8, 17, 3)}`,
  turn: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  undo: "M9 4.5l-5 5 5 5M4 9.5h10.5a5 5 0 0 1 0 10H11",
  smile: `${circle(12, 12, 9)}M8.5 14q3.5 4 7 0M9 9.5h.01M15 9.5h.01`,
  warning: "M12 4l9.5 16h-19zM12 10v4M12 17h.01",
  wifi: "M2.5 9a14 14 0 0 1 19 0M5.5 12.5a9.5 9.5 0 0 1 13 0M8.8 16a5 5 0 0 1 6.4 0M12 19.5h.01",
};

export type IconName = keyof typeof ICONS;
