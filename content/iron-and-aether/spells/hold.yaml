name: Hold
summary: Paralyzes or slows one target.
lists: [Life]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target is paralyzed. On a Partial Success, it is slowed. No effect is listed for a success.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
keywords: [paralyse, slow]
related: [iron-and-aether/freeze]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
