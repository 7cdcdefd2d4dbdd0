// A short bot for Saboteur: sobremesa arena saboteur --bots "exec:node examples/digger.mjs,random"

import { createInterface } from "node:readline";

function worth(move, role) {
  const [card, target] = move.split(" ");
  const otherwise = card === "discard" ? 1 : 0;
  if (card === "take") return Number(target);
  if (role === "saboteur") return /^(break|dead|rockfall)/.test(card) ? 10 : otherwise;
  if (/^[NSW]*E[NSW]*$/.test(card)) return 10 + Number.parseInt(target, 10);
  return /^(repair|map)/.test(card) ? 10 : otherwise;
}

function choose({ legal_moves: moves, role }) {
  return { move: moves.reduce((best, it) => (worth(it, role) > worth(best, role) ? it : best)) };
}

// After a map, it says what it saw.
function speak({ events }) {
  const { cell, saw } = events.at(-1);
  const says = saw === "gold" ? "gold" : "stone";
  return { claims: cell && saw ? [{ subject: `goal ${cell}`, says }] : [] };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { type, view } = JSON.parse(line);
  const answer = type === "choose" ? choose(view) : type === "speak" ? speak(view) : {};
  console.log(JSON.stringify(answer));
}
