"use client";

import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useDraftPart } from "@/app/_ui/drafts/draft";
import { useHandedText } from "@/app/_ui/list-preview/handed-text";
import { useAction } from "@/app/_ui/use-action";
import { api } from "@/lib/client/api";
import type { ListLanguages } from "@/lib/import/sheet";
import type { Passage } from "@/lib/sets/from-text/passage";
import { carriedOver, type Pick } from "@/lib/sets/from-text/picks";
import { canonicalLanguage } from "@/lib/text/language";
import { Picker, type Settings } from "./picker";
import { TextInput } from "./text-input";

export function FromText({ usual }: { usual: ListLanguages }): ReactNode {
  const reading = useAction();
  const [text, setText] = useState("");
  const [passage, setPassage] = useState<Passage>();
  const [picks, setPicks] = useState<Pick[]>([]);
  const [settings, setSettings] = useState<Settings>({ level: "A2" });
  const [isEditing, setIsEditing] = useState(true);
  const [handedFile, setHandedFile] = useState<File>();
  useDraftPart("text", text, setText);
  useDraftPart("passage", passage, setPassage);
  useDraftPart("picks", picks, setPicks);
  useDraftPart("settings", settings, setSettings);
  useDraftPart("isEditing", isEditing, setIsEditing);

  const read = (given: string, language?: string): void =>
    reading.run(async () => {
      const next = await api("POST", "/api/sets/from-text/passage", { text: given, language });
      setPicks((all) => (passage ? carriedOver(all, passage, next) : []));
      setPassage(next);
      setIsEditing(false);
      if (!language && next.language) setSettings((all) => ({ ...all, language: undefined }));
    });
  useHandedText((handed) => {
    setIsEditing(true);
    if (typeof handed !== "string") return setHandedFile(handed);
    setText(handed);
    read(handed);
  });
  // The words and the suggestions depend on the language, so the text is read again when the teacher changes that.
  const chosen = canonicalLanguage(settings.language ?? "");
  const isStale = !isEditing && chosen && chosen !== passage?.language && !reading.isBusy && !reading.problem;
  const readAgain = useEffectEvent(() => read(text, chosen));
  useEffect(() => {
    if (isStale) readAgain();
  }, [isStale]);

  if (isEditing || !passage) {
    return (
      <TextInput
        text={text}
        language={usual.language}
        handedFile={handedFile}
        reading={reading}
        onChange={(changed) => {
          setText(changed);
          setHandedFile(undefined);
        }}
        onRead={read}
      />
    );
  }
  // A text in the language that is usually translated into gets no translations, unless the teacher asks for them.
  const usualTranslation = usual.translationLanguage === passage.language ? "" : usual.translationLanguage;
  return (
    <Picker
      passage={passage}
      picks={picks}
      settings={settings}
      translationLanguage={settings.translationLanguage ?? usualTranslation}
      reading={reading}
      setPicks={setPicks}
      onSettings={(changed) => setSettings({ ...settings, ...changed })}
      onEdit={() => setIsEditing(true)}
    />
  );
}
