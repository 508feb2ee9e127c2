name: Temporal Shunt
summary: A reaction that throws an attacker out of time for a moment.
lists: [Possibility]
mana: { text: "4", cost: 4 }
time: { text: 1 reaction, reaction: true }
range: { text: 20m, metres: 20 }
save:
  text: Willpower
  options: [willpower]
duration: { text: 1 round, seconds: 3 }
area: { text: Single Attacking/Spellcasting Target, shape: targets }
effects:
  - Cast this as a reaction against a creature that is attacking or casting.
  - On a failed save, it vanishes until its next turn begins, and that attack or spell misses outright. On a Partial
    Success, there is a 50% chance of the same.
  - It remembers nothing of this.
modifications:
  - text: +4 per creature
    effect: Shunt one more target.
    mana: 4
    most: 99
    addsTargets: 1
keywords: [time, banish, interrupt]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
