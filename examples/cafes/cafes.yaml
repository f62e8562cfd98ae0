statements:
  - rulebook: cafes
    beside: "training 45d8f560"
  - format: 2
  - language: en

  - attribute: name
    type: text
    subject: true
  - attribute: kind
    type: text
  - attribute: area
    type: text
  - attribute: seats
    type: number
  - attribute: sells
    type: list
  - attribute: dogs
    values: ["no", "yes"]
    or other: true

  - order: usual
    attributes: [name, kind, area, seats, sells, dogs]

  - schema: intro
    text: "{name} is a {kind}[ in {area}][ with {seats} {seats|seat|seats}]."
    weight: 0.8
    beside: "75 texts"

  - schema: intro_kind
    text: "{name} <kind, has_seats and sells>."
    weight: 0.795

  - schema: kind_seats
    text: "It <kind and has_seats>."
    continues: true
    weight: 0.9

  - schema: sells_2
    text: "It sells {sells}."
    continues: true
    weight: 0.9
    beside: "41 texts"

  - schema: dogs_allowed
    text: "<dogs>."
    continues: true
    weight: 0.9

  - fragment: kind
    wordings:
      - text: "is a {kind}"
        beside: "75 texts"

  - fragment: has_seats
    wordings:
      - text: "has {seats} {seats|seat|seats}"
        beside: "11 texts"

  - fragment: sells
    wordings:
      - text: "sells {sells}"
        beside: "41 texts"

  - fragment: dogs
    wordings:
      - text: "dogs are not allowed"
        when: dogs = no
        beside: "all 14 texts have dogs = no"
      - text: "dogs are welcome"
        when: dogs = yes
        beside: "all 24 texts have dogs = yes"
