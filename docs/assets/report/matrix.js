// A confusion matrix: the larger a cell's share of its class, the more ink it has.

import { svg } from "../shared/dom.js";
import { decimal } from "../shared/format.js";
import { INK } from "./axes.js";

/** @type {import("./figure.js").Drawer} */
export function matrix({ title, names, counts }, letters, room) {
  const { em, line } = letters;
  // Counts are fractions when they are means over runs.
  const cells = counts.map((row) => row.map((x) => decimal(x, Number.isInteger(x) ? 0 : 1)));
  // Names too wide for the columns give way to numbers, which the rows explain.
  const areNumbered = names.length * (letters.width(...names) + em) > Math.max(14 * em, room / 2);
  const across = names.map((name, place) =>
    areNumbered ? `${place < counts.length ? place + 1 : "інше"}` : name,
  );
  const down = counts.map((_, place) =>
    letters.wrap(
      areNumbered ? `${names[place]} (${place + 1})` : names[place],
      Math.min(9 * em, 0.3 * room),
    ),
  );

  const left = 2.2 * em + letters.width(...down.flat());
  const needed = letters.width(...cells.flat(), ...across) + 0.4 * em;
  const wide = Math.max(needed, Math.min(5 * em, (room - left - em) / names.length));
  const lines = Math.max(...down.map((label) => label.length));
  const tall = Math.max(line * lines + 2, Math.min(wide, 3 * em), (8 * em) / counts.length);
  const [gridWidth, gridHeight] = [wide * names.length, tall * counts.length];
  const heading = letters.wrap(title, gridWidth + 2 * em);
  const top = line * heading.length + 0.5 * em;
  const [middle, floor] = [left + gridWidth / 2, top + gridHeight];

  const marks = counts.flatMap((row, place) => {
    const [y, total] = [top + place * tall, row.reduce((sum, count) => sum + count)];
    const shaded = row.flatMap((count, column) => {
      const [x, share] = [left + column * wide, count / (total || 1)];
      // Middle greys are skipped: neither ink nor paper reads well on them.
      const isDark = share > 0.6;
      const opacity = isDark ? 0.4 + share / 2 : share / 2;
      const style = isDark ? "fill: var(--paper, #fff)" : "";
      return [
        svg("rect", { x, y, width: wide, height: tall, "fill-opacity": opacity }),
        letters.write([cells[place][column]], x + wide / 2, y + tall / 2, { style }),
      ];
    });
    return [
      ...shaded,
      letters.write(down[place], left - 6, y + tall / 2, { "text-anchor": "end" }),
    ];
  });
  marks.push(
    svg("rect", { ...INK, x: left, y: top, width: gridWidth, height: gridHeight }),
    ...across.map((name, place) => letters.write([name], left + (place + 0.5) * wide, floor + em)),
    letters.write(heading, middle, (line * heading.length) / 2),
    letters.write(["Відповідь моделі"], middle, floor + 2.4 * em),
    letters.upright("Справжній клас", 0.7 * em, top + gridHeight / 2),
  );
  return { marks, width: left + gridWidth + em, height: floor + 4 * em };
}
