name: Spectrum
summary: Works with the light that eyes cannot see, from radio to X-rays.
discipline: photonic
tier: basic
description: >-
  You shift unseen radiation into colours that you can read, or drown it in noise. The spell shows a signal, but does
  not decode it.
forms:
  - name: Spectrum
    effect: >-
      You see heat and radio as extra colours. You ignore darkness when looking at anything warm, and every
      transmitter in sight shines like a lamp, hidden bugs included.
    cost: 2
    castingTime: 2
    range: Self
    duration: 10 minutes
    maintenance: 1
  - name: Backscatter
    effect: >-
      Out to 10 yards, you see in grey outline through clothing, luggage and up to a foot of wall. Weapons and
      implants stand out sharply. Sheet metal blocks the view.
    cost: 4
    castingTime: 3
    range: Self
    duration: 10 seconds
    maintenance: 2
    qualities: [constant]
  - name: Dead Air
    effect: >-
      No wireless signal enters, leaves or crosses the area. Remote drones fall back on their own programming, and
      alarms that are not wired cannot call out.
    cost: 6
    castingTime: 2
    range: 20
    rangePenalty: speed-range
    duration: 1 minute
    maintenance: 3
    qualities: [area]
    area: { radius: 5, costPerYard: 1 }
keywords: [see through walls, infrared, radio, jam, signal, night vision]
related:
  - niyala/shed-light
  - niyala/arc-current
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
