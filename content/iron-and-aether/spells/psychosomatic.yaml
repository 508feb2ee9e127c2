name: Psychosomatic
summary: Sickens one target.
lists: [Decay, Illusion, Death]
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
  - On a failed save, the target is sickened. On a Partial Success, there is a 50% chance of the same.
  - An affected creature saves again at the end of each of its turns, and a success frees it. If it failed outright, it
    gets no save on its first turn.
doubt: The Decay list differs by domain, and only the Dark domain's has this spell.
keywords: [sicken, mind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
