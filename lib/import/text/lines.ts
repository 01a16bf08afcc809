/** A line that has text, with its number in the source. */
export interface Line {
  number: number;
  text: string;
}

export function filledLines(lines: readonly string[]): Line[] {
  return lines.flatMap((line, index) => {
    const text = line.replace(/\s+/g, " ").trim();
    return text ? [{ number: index + 1, text }] : [];
  });
}

/** Groups the lines that have no blank line between them. */
export function blocksOf(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    if (lines[index - 1]?.number === line.number - 1) blocks.at(-1)?.push(line);
    else blocks.push([line]);
  }
  return blocks;
}
