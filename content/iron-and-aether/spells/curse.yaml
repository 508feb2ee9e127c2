name: Curse
summary: Hampers whatever up to three targets do each turn.
lists: [Otherworldly]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 15m, metres: 15 }
save:
  text: Willpower
  options: [willpower]
  repeats: true
duration: { text: 1 minute, seconds: 60 }
area: { text: Up to 3 Targets, shape: targets, count: 3 }
effects:
  - Each of up to three targets saves at the start of every one of its turns.
  - On a failed save, it has disadvantage on the action it takes, or half speed if it moves. On a success, the spell's
    remaining duration drops by 30 seconds for that target.
  - As an Otherworldly spell, it needs speech and gestures.
doubt: No result is given for a Partial Success.
keywords: [hex, disadvantage]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
