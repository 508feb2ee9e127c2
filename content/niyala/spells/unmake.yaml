name: Unmake
summary: Loosens the bonds that hold inert matter together.
discipline: matter
tier: advanced
description: >-
  You let a material forget that it is solid. Living tissue is immune, and so is anything implanted in it.
forms:
  - name: Unmake
    effect: >-
      Up to a cubic foot of unattended, inert matter slumps silently into grey dust. You may choose one part of a
      larger whole, such as the bolts of a vault door.
    cost: 10
    castingTime: 3
    range: Touch
    duration: Instant
    materials:
      - a vial of acid
    obvious: true
  - name: Corroding Touch
    effect: >-
      The next weapon or piece of armour that your hand or conduit strikes or parries flakes away, unless it resists
      with its own HT. Armour loses 4 DR for good, and a weapon breaks the next time that it is used.
    cost: 5
    castingTime: 1
    range: Touch
    resistedBy: { trait: HT }
    duration: 1 minute
    qualities: [charged]
    obvious: true
  - name: Clean Scene
    effect: >-
      Fingerprints, shed hair, dried blood and powder residue in the area crumble to nothing. Forensics rolls there
      are at −8, though the spell leaves an echo like any other.
    cost: 6
    castingTime: 30
    range: Self
    duration: Instant
    qualities: [area]
    area: { radius: 3, costPerYard: 1 }
keywords: [destroy, disintegrate, rust, lock, armour, evidence, sabotage]
related:
  - niyala/reknit
  - niyala/thermal-lance
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
