import type { ReactNode } from "react";
import { Button } from "@/app/_ui/button";

interface Props<Name> {
  tabs: [name: Name, label: string][];
  chosen: Name;
  onChoose: (name: Name) => void;
  children: ReactNode;
}

/** The panel keeps one height, so that the buttons above it stay still. */
export function Tabs<Name extends string>({ tabs, chosen, onChoose, children }: Props<Name>): ReactNode {
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {tabs.map(([name, label]) => (
          <Button
            key={name}
            look={name === chosen ? "primary" : "secondary"}
            aria-pressed={name === chosen}
            onClick={() => onChoose(name)}
          >
            {label}
          </Button>
        ))}
      </div>
      <div className="h-[48vh] overflow-y-auto p-1">{children}</div>
    </>
  );
}
