name: Counterspell
summary: A reaction that stops another caster's spell.
lists: [Otherworldly]
mana: { text: 1+, cost: 1, open: true }
time: { text: 1 reaction, reaction: true }
range: { text: 30m, metres: 30 }
save:
  text: Willpower
  options: [willpower]
area: { text: Single Spellcasting Target, shape: targets }
effects:
  - If the target's spell costs no more than the Mana you pay, it fails, with no save.
  - If it costs more, the target saves, with a bonus of the difference in Mana minus 1.
  - As an Otherworldly spell, it needs speech and gestures.
modifications:
  - text: +1 each
    effect: The cost that you counter outright rises by 1.
    mana: 1
    most: 99
procedure: counter
doubt: The save's outcomes are not spelled out; a failure presumably stops the casting. No result is given for a Partial
  Success.
keywords: [counter, interrupt, cancel]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
