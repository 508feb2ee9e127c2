name: Slow Creature
summary: Slows one target.
lists: [Reality]
mana: { text: "1", cost: 1 }
time: { text: 2s, seconds: 2 }
range: { text: 30m, metres: 30 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target is slowed. On a Partial Success, there is a 50% chance of the same.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
keywords: [time]
related: [iron-and-aether/slow-area]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
