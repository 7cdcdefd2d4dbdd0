/** Sends one seat's moves and questions, and keeps the answers while they still apply. */

import { useRef, useState } from "preact/hooks";
import type { Hint } from "../contract";
import { gameText } from "../i18n";
import { failureText, Refused } from "../net/api";
import type { Ask, Sitting } from "../net/sitting";
import type { RefusalBody } from "../net/types";
import { useStateFor } from "../table/hooks";

const ATTEMPTS = 4;
const RETRY_MS = 1000;

/** Repeating a move is safe, so one that may not have arrived is sent again. */
async function sendMove(ask: Ask, ply: number, move: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await ask("POST", "moves", { ply, move });
      return;
    } catch (failure) {
      if (failure instanceof Refused || attempt === ATTEMPTS) throw failure;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

export function useMoves({ table: { game, ply }, ask }: Sitting) {
  const [sentAt, setSentAt] = useState(-1);
  // State changes only at the next render, which a double tap can beat.
  const lastSent = useRef(-1);
  const [refusal, setRefusal] = useStateFor<string | null>(ply, null);
  const [hint, setHint] = useStateFor<Hint | null>(ply, null);
  const refuse = (failure: unknown) => setRefusal(failureText(failure, game));

  function clearRefusal() {
    setRefusal(null);
    setHint(null);
  }

  function play(move: string) {
    if (lastSent.current === ply || !ask) return;
    lastSent.current = ply;
    setSentAt(ply);
    clearRefusal();
    sendMove(ask, ply, move).catch((failure) => {
      lastSent.current = -1;
      setSentAt(-1);
      refuse(failure);
    });
  }

  function explain(move: string) {
    ask?.<{ refusal: RefusalBody | null }>("POST", "check", { ply, move }).then(
      (reply) => reply.refusal && refuse(new Refused(reply.refusal)),
      refuse,
    );
  }

  function askForHint() {
    clearRefusal();
    ask?.<{ move: string; why: string }>("GET", "hint").then(
      ({ move, why }) => setHint({ move, words: gameText(game, `hint.${why}`) }),
      refuse,
    );
  }

  const claim =
    ask &&
    ((subject: string, says: string) =>
      void ask("POST", "claims", { subject, says }).catch(refuse));
  return { sending: sentAt === ply, refusal, hint, play, explain, clearRefusal, claim, askForHint };
}
