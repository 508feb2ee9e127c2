name: Freeze
summary: Paralyzes one target until it saves or is hurt.
lists: [Reality]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target is paralyzed. On a Partial Success, it is slowed. No effect is listed for a success.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
  - Any damage to the target ends the spell.
keywords: [paralyse, hold, time]
related: [iron-and-aether/freeze-area, iron-and-aether/hold]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
