name: Flush Toxin
summary: Finds what does not belong in a body and drives it out.
discipline: cellular
tier: basic
description: >-
  You read a body's chemistry by touch, and set its own organs to work on whatever you find. It is effective, and
  never pleasant.
forms:
  - name: Flush Toxin
    effect: >-
      The subject sweats out one poison or drug, which has no further effect, and loses 2 FP. Harm that it has already
      done remains.
    cost: 4
    castingTime: 3
    range: Touch
    duration: Instant
    obvious: true
  - name: Read the Body
    effect: >-
      You learn the subject's injuries, illnesses and drugs, and where each of their implants lies. Your next medical
      roll to treat them is at +2.
    cost: 1
    castingTime: 5
    range: Touch
    resistedBy: { trait: HT }
    duration: Instant
  - name: Fever Cure
    effect: >-
      The subject runs a high fever, and is at −2 on all rolls. If the spell runs its course, they roll HT + 4, and on
      a success are rid of one infection or parasite.
    cost: 8
    castingTime: 60
    range: Touch
    duration: 8 hours
    renewable: false
    materials:
      - a drop of the subject's blood
keywords: [cure, poison, disease, drug, diagnose, sober]
related:
  - niyala/knit-flesh
  - niyala/seize-muscle
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
