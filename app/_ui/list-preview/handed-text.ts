// The import page hands running text, or its file, to the page for texts. A link between them keeps this module alive.
let handed: string | File | undefined;

export function handText(input: string | File): void {
  handed = input;
}

export function takeHandedText(): string | File | undefined {
  const taken = handed;
  handed = undefined;
  return taken;
}
