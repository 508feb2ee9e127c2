name: Mask Resonance
summary: Muffles or falsifies the traces that magic leaves.
discipline: resonance
tier: advanced
description: >-
  You lay one resonance over another until they cancel, or sound like something else. This spell's own echo can be
  found only by a roll that beats your margin.
forms:
  - name: Mask Resonance
    effect: >-
      One running spell counts as Covert, or one conduit seems an ordinary object. Magic finds it only with a margin
      greater than yours. Effects that can be seen or heard are as plain as ever.
    cost: 4
    castingTime: 3
    range: Touch
    duration: 1 hour
    maintenance: 2
    qualities: [covert]
  - name: Scrub Echo
    effect: >-
      Every other echo in the area ages by 6 hours, plus 1 for each point by which you made your roll. Those that run
      out are gone.
    cost: 5
    castingTime: 30
    range: Self
    duration: Instant
    materials:
      - a handful of iron filings
    qualities: [area]
    area: { radius: 3, costPerYard: 1 }
  - name: Forge Signature
    effect: >-
      The spells that you cast meanwhile, and their echoes, bear the signature of another caster whose work you have
      studied. A reader sees through it only with a margin greater than yours.
    cost: 9
    castingTime: 60
    range: Self
    duration: 10 minutes
    maintenance: 4
    focus:
      - an object that the other caster has cast a spell on
    qualities: [covert]
keywords: [hide magic, conceal, erase, echo, forge, stealth]
related:
  - niyala/read-echo
  - niyala/sense-mana
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
