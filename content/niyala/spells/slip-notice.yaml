name: Slip Notice
summary: Persuades onlookers that what they see does not matter.
discipline: mind
tier: advanced
description: >-
  You leave the senses alone and work on attention. Cameras record everything as usual, and anyone watching from
  beyond the spell's reach is unaffected.
forms:
  - name: Slip Notice
    effect: >-
      The area moves with you. Anyone in it who fails to resist takes you for somebody who belongs there, and cannot
      describe you later. The spell ends if you attack or touch one of them.
    cost: 8
    castingTime: 3
    range: Self
    resistedBy: { trait: Per }
    duration: 1 minute
    maintenance: 3
    qualities: [area, covert]
    area: { radius: 10, costPerYard: 1 }
  - name: Papers in Order
    effect: >-
      The subject sees on the card whatever pass or warrant they were expecting. A scanner sees a blank card.
    cost: 4
    castingTime: 1
    range: 3
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: 1 minute
    maintenance: 2
    focus:
      - a blank card
    qualities: [covert]
keywords: [stealth, invisible, unnoticed, infiltrate, bluff, disguise]
related:
  - niyala/sway-emotion
  - niyala/bend-light
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
