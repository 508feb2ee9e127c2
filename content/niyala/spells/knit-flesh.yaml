name: Knit Flesh
summary: Hurries living tissue through its own repair.
discipline: cellular
tier: basic
description: >-
  You drive cells to divide and close a wound. The body can be hurried only so far: no subject gains HP from this
  spell more than three times in a day.
forms:
  - name: Knit Flesh
    effect: >-
      The subject regains 1d6 + 2 HP and stops bleeding. Any bullet or shrapnel is pushed out as the wound closes.
    cost: 5
    castingTime: 3
    range: Touch
    duration: Instant
    obvious: true
    healing: 1d6+2
  - name: Staunch
    effect: >-
      The subject stops bleeding at once, and has +3 on their next HT roll to stay conscious or alive, if it comes
      within a minute. They regain no HP.
    cost: 2
    castingTime: 1
    range: 10
    rangePenalty: per-yard
    duration: Instant
  - name: Deep Mending
    effect: >-
      The subject regains 4d6 HP, and one broken bone, crippled limb or damaged organ is made whole. A severed part
      can be rejoined within an hour of its loss. They wake ravenous.
    cost: 14
    castingTime: 600
    range: Touch
    duration: Instant
    materials:
      - a pint of nutrient gel
    obvious: true
    healing: 4d6
keywords: [heal, cure, wounds, first aid, bleeding, stabilise, regrow]
related:
  - niyala/flush-toxin
  - niyala/overclock
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
