name: Fragile Shell
summary: A shell absorbs one hit of any size, then breaks.
lists: [Otherworldly]
mana: { text: 1+, cost: 1, open: true }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - While the shell lasts, DEF equals Dodge alone.
  - The next hit deals no damage, however large it is. The shell then breaks, and the spell ends.
  - As an Otherworldly spell, it needs speech and gestures.
modifications:
  - text: +1 each
    effect: The shell absorbs one more hit.
    mana: 1
    most: 99
doubt: The range is Touch, but the effect speaks only of the caster.
keywords: [protect, shield, absorb]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
