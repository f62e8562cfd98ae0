note: "Every form of format 1. Stored rulebooks must open in all later releases: never edit this file."
comment: "Walks in the hills."
rulebook: walks
format: 1
language: "en-GB"
statements:
  - case: sentence
  - join lists with: ", "
    and: " or "
  - join sentences with: " "
  - thousands: ","
    decimals: "."
  - write: "a "
    as: "an "
    before: [heir, "x-"]
    except: [heirl]
  - maximum: 400

  - include: "format-1-house.cento"

  - group: "n"
    up to: 3

  - attribute: name
    type: text
    from: "Walk (name)"
    subject: true
  - attribute: region
    type: text
    importance: 0.5
  - attribute: metres
    type: number
  - attribute: fee
    type: number
    optional: true
  - attribute: stiles
    type: number
    optional: true
    when: stiles = 0
    beside: "none is not worth saying"
  - attribute: sights
    type: list
  - attribute: dogs
    values: ["yes", "no"]
  - attribute: state
    values: [open, "shut for now"]
    silent: true
  - attribute: mud
    type: number
    silent: true
    when: mud < 2
  - attribute: climb_n
    type: number

  - define: both
    value: (climb_1 else 0) + (climb_2 else 0) * 1 - -0
  - define: short
    when: metres <= 3000 and not (has climb_1 or mud >= 5)

  - note: "# Words"

  - fragment: dogs
    wordings:
      - text: "welcomes dogs"
        when: dogs = yes
        weight: 0.9
        terms:
          - add: 0.05
            if: sights contains "lake"
        comment: "The usual one."
      - text: "takes dogs"
        when: dogs = yes
        weight: 0.2
      - text: "bans dogs"
        when: dogs != yes
        beside: "blunt"
    closing: "More to come."
    beside: "seen in most texts"

  - fragment: going
    says: [mud]
    wordings:
      - text: "muddy"
        when: mud >= 2
      - text: "muddy and slow"
        says: [stiles]
        when: mud >= 2 and stiles > 3

  - schema: plain
    text: "{name:spaced:title} is a {metres:grouped} m walk[ in {region:upper}[, often <going>]]."
    weight: 0.6

  - schema: stroll
    text: "{name} is a stroll in {region:lower}."
    says: [metres]
    when: short
    weight: 0.7

  - schema: seen
    text: "It passes {sights}."
    continues: true

  - schema: pets
    text: "{name} <dogs>."
    opens: true
    continues: true

  - schema: shut
    text: "{name} is shut \\[\\{\\<\"\\\\|\\>\\}\\]\t\n."
    when: state in ("shut for now")
    weight: -0.5

  - schema: long
    text: "{name} costs {fee:cents}, or {fee:local} abroad, for {both:plain} m of climbing. Mind the {stiles} {stiles|stile|stiles}."
    when: region not in ("Fens", 1)
    weight: 0.0001

  - order: usual
    attributes: [name, metres, climb_n, region]
    when: has metres
    weight: 0.5

  - link: begin
    text: "{name} runs for {metres} m"
    opens: true
    as: start
    weight: 0.4

  - link: first
    text: "It climbs {climb_n} m"
    continues: true
    when: n = 1 or not has previous climb_n

  - link: more
    text: ", then {climb_n} m"
    after: [first, climb_n, start]
    when: climb_n > previous climb_n or climb_n = next climb_n
    weight: 0.8
    terms:
      - add: -0.1
        if: after first

  - link: stop
    text: "."
    ends: true

  - always use: shut
    when: state = "shut for now"
  - always use: dogs
    text: "welcomes dogs"
    when: dogs = yes
  - never use: long
    when: not has fee
  - never use: dogs
    text: "takes dogs"
  - always say: [metres]
    when: state = open
  - never say: [blunt, dull]
  - always add: "Take a map."
    when: metres > 10000

  - test: "a stroll"
    given:
      name: "Mill Path"
      region: Kent
      metres: 2000
      sights: ["a mill", "a weir"]
      dogs: "no"
    expect:
      - equals: "Mill Path is a stroll in kent. Mill Path bans dogs. It passes a mill or a weir."
      - contains: "a mill"
      - lacks: "map"
    beside: "the commonest case"
