name: Blind/Deaf
summary: Blinds or deafens one target.
lists: [Void, Twilight, Decay]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target is blinded or deafened, as you choose. On a Partial Success, there is a 50% chance of
    the same. No effect is listed for a success.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
modifications:
  - text: "+1"
    effect: The target is both blinded and deafened. Pay for this as you cast.
    mana: 1
doubt: The Twilight list differs by domain, and only the Light domain's has this spell. The Decay list differs by
  domain, and only the Soul domain's has this spell.
keywords: [blind, deafen]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
