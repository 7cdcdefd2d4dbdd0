/** This person's name, face and colour. The server's copy wins, once it has one. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { request } from "../net/api";
import type { Look } from "../net/schema";
import { readStored, writeStored } from "../storage";
import { FACES } from "../ui/looks";
import { draftOf, keepDraft, useDraft } from "../ui/useDraft";
import { checkIn, fetchHome, myToken } from "./identity";

export const PROFILE_DRAFT = "profile";

const randomKey = <T extends string>(choices: Record<T, unknown>) =>
  Object.keys(choices)[Math.floor(Math.random() * Object.keys(choices).length)] as T;

/** It has no colour, so each table gives the one that stands out most there. */
export const randomLook = (): Omit<Look, "name"> => ({ face: randomKey(FACES), colour: null });

function savedProfile(): Look {
  if (!readStored("look", null)) writeStored("look", randomLook());
  return { ...readStored("look", randomLook()), name: readStored("name", "") };
}

/** Has any name that they have typed since it was saved. */
export function myProfile(): Look {
  const saved = savedProfile();
  // Whoever played bots with no name was given this one, and has yet to be asked.
  const chosen = saved.name === t("name.anonymous") ? "" : saved.name;
  return { ...saved, name: readStored("typedName", "").trim() || chosen };
}

export function storeProfile({ name, face, colour }: Look): void {
  const old = savedProfile();
  if (name !== old.name) {
    writeStored("typedName", null);
    keepDraft(PROFILE_DRAFT, undefined);
  }
  writeStored("name", name);
  writeStored("look", { face: face ?? old.face, colour: colour ?? old.colour });
}

/** Saves a changed profile here, and in all of this person's groups. Joining begins with this. */
export async function saveProfile(typed: Look): Promise<void> {
  const profile = { ...typed, name: typed.name.trim() };
  await checkIn();
  const old = savedProfile();
  if (profile.name !== old.name || profile.face !== old.face || profile.colour !== old.colour) {
    if (profile.name) await request("POST /api/me", { token: myToken(), body: profile });
    storeProfile(profile);
  }
  keepDraft(PROFILE_DRAFT, undefined);
  keepTypedName(profile.name);
}

/** Keeps a name that has only been typed, so that no reload or other page loses it. */
export function keepTypedName(name: string): void {
  writeStored("typedName", name);
  const draft = draftOf<Look>(PROFILE_DRAFT);
  if (draft) keepDraft(PROFILE_DRAFT, { ...draft, name });
}

/** Holds a form's profile. It follows a change made on another device, until it is edited here. */
export function useDraftProfile() {
  const [edited, setEdited] = useDraft<Look>(PROFILE_DRAFT);
  const [, redraw] = useState<object>();
  useEffect(() => {
    fetchHome(myToken()).then(
      ({ profile }) => {
        if (profile) storeProfile(profile);
        redraw({});
      },
      () => {},
    );
  }, []);
  function edit(profile: Look) {
    keepTypedName(profile.name);
    setEdited(profile);
  }
  return [edited ?? myProfile(), edit] as const;
}
