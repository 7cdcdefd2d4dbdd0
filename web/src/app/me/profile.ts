/** This person's name, face and colour. The server's are the truth, once it knows them. */

import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../memory";
import type { Look } from "../net/schema";
import { COLOURS, FACES } from "../ui/looks";
import { askAsMe, homeOf, myToken } from "./identity";

const anyOf = <T extends string>(choices: Record<T, unknown>) =>
  Object.keys(choices)[Math.floor(Math.random() * Object.keys(choices).length)] as T;

export const randomLook = () => ({ face: anyOf(FACES), colour: anyOf(COLOURS) });

export function myProfile(): Look {
  if (!recall("look", null)) remember("look", randomLook());
  return { ...recall("look", randomLook()), name: recall("name", "") };
}

export function keepProfile({ name, face, colour }: Look): void {
  const old = myProfile();
  remember("name", name);
  remember("look", { face: face ?? old.face, colour: colour ?? old.colour });
}

/** It changes at all their tables. */
export async function saveProfile(typed: Look): Promise<void> {
  const profile = { ...typed, name: typed.name.trim() };
  const old = myProfile();
  if (profile.name === old.name && profile.face === old.face && profile.colour === old.colour)
    return;
  if (profile.name) await askAsMe("POST", "", profile);
  keepProfile(profile);
}

/** For a form. It follows a change made on another device, unless it has been edited here. */
export function useDraftProfile() {
  const [edited, setEdited] = useState<Look>();
  const [stored, setStored] = useState(myProfile);
  useEffect(() => {
    homeOf(myToken()).then(
      ({ profile }) => {
        if (profile) keepProfile(profile);
        setStored(myProfile());
      },
      () => {},
    );
  }, []);
  return [edited ?? stored, setEdited] as const;
}
