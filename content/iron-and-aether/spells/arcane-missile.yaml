name: Arcane Missile
summary: A missile deals 1d6 true damage, and more Mana buys more missiles.
lists: [Otherworldly]
mana: { text: None listed }
time: { text: 2.5s, seconds: 2.5 }
range: { text: 20m, metres: 20 }
damage:
  text: 1d6 true
  types: ["true"]
  dice: 1d6
  reducedBy: nothing
area: { text: Single Target, shape: targets }
effects:
  - One missile strikes the target for 1d6 true damage (plus your spellcasting ability).
  - As an Otherworldly spell, it needs speech and gestures.
modifications:
  - text: +1 each
    effect: Fire one more missile. You choose each missile's target.
    mana: 1
    most: 99
    addsTargets: 1
doubt: The spell does not say whether the 1d6 scales with proficiency or adds an ability. Under the chapter's rule for
  listed dice it does not scale, and the ability is added.
keywords: [magic missile]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
