import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/app/_ui/button";
import { Field } from "@/app/_ui/field";
import { Notice } from "@/app/_ui/notice";
import { useRoomAction } from "./use-room-action";

const COMMA = /[,;،，、]/;

/** In a game with no class, the teacher names the students who have no device to type on. */
export function AddNames(): ReactNode {
  const { t } = useTranslation("play");
  const { act, problem, dismiss } = useRoomAction();
  const [typed, setTyped] = useState("");
  return (
    <form
      className="flex flex-col gap-2"
      onChange={dismiss}
      onSubmit={(event) => {
        event.preventDefault();
        const names = typed.split(COMMA).filter((name) => name.trim());
        // What has been typed since the names were sent is kept.
        act({ type: "addNames", names }, () =>
          setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now)),
        );
      }}
    >
      <div className="flex flex-wrap items-end gap-2">
        <Field label={t("seats.sharers")} className="grow basis-64">
          {(control) => (
            <input
              {...control}
              required
              dir="auto"
              autoComplete="off"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
        </Field>
        <Button type="submit">{t("seats.addNames")}</Button>
      </div>
      <Notice tone="problem">{problem}</Notice>
    </form>
  );
}
