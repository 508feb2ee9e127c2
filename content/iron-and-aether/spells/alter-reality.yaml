name: Alter Reality
summary: Changes one aspect of reality, at a terrible price to the caster.
lists: [Possibility]
mana: { text: 100+, cost: 100, open: true }
time: { text: 24 hours, seconds: 86400 }
range: { text: Everywhere, kind: unlimited }
area: { text: Everywhere, shape: other }
effects:
  - You change one aspect of reality. You might revive someone who did not die of old age, erase a person, undo a
    natural disaster or change someone's finances.
  - The spell drains all your Mana, which must be at least 100. You drop to 0 Health, but are stable.
  - You risk dying at once, with your soul destroyed. The chance is 0% on your first casting and rises by 25% with each
    one after.
  - The bigger the change, the likelier it is to bring one or more mishaps. Examples are misfires, instant death,
    unintended changes, the notice of gods or the Unknown Plane, damaged or broken barriers between planes, or no change
    at all.
doubt: No odds are given for the mishaps.
keywords: [wish, resurrect]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
