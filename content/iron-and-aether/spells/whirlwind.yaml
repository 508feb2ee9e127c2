name: Whirlwind
summary: Traps one target in a whirlwind.
lists: [Air]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 10m, metres: 10 }
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single Big or smaller Target, shape: targets }
effects:
  - A whirlwind traps one target, no larger than Big.
  - On a failed save, the target is restrained. On a Partial Success, there is a 50% chance of the same.
  - Reaching anything inside takes a STR check against your Arcane Save DR, and freeing it takes a second check.
  - The spell puts out any flames that it engulfs.
modifications:
  - text: "+2"
    effect: The target can be one size larger.
    mana: 2
keywords: [wind, restrain, trap, extinguish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
