name: Hardshell
summary: Sets mana into plates that stand between you and harm.
discipline: manamatter
tier: basic
description: >-
  You make flat or gently curved sheets of manamatter, translucent and almost weightless. They vanish without trace
  when the spell ends.
forms:
  - name: Hardshell
    effect: >-
      Overlapping plates give one willing subject +4 DR over the whole body, in addition to their armour. The glow
      puts their Stealth at −4.
    cost: 5
    castingTime: 2
    range: Touch
    duration: 1 minute
    maintenance: 2
    obvious: true
  - name: Snap Shield
    effect: >-
      Cast it as an attack that you can see is about to hit you. A disc flashes into being, gives you +10 DR against
      that one attack, and shatters.
    cost: 3
    castingTime: 1
    range: Self
    duration: Instant
    qualities: [reactive]
    obvious: true
  - name: Bunker
    effect: >-
      A fixed dome with DR 15 and 60 HP closes over the area. Air and light pass through it, but no solid thing does,
      in either direction. The spell ends if the dome is broken.
    cost: 12
    castingTime: 3
    range: Self
    duration: 1 minute
    maintenance: 5
    qualities: [area]
    area: { radius: 2, costPerYard: 3 }
    obvious: true
keywords: [shield, armour, protect, defence, wall, cover]
related:
  - niyala/arrest-motion
  - niyala/scaffold
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
