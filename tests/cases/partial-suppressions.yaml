- name: an id on a comparison suppresses that comparison alone
  policy: &policy
    name: admin-ports
    properties:
      mode: All
      metadata: {alsoKnownAs: [SSH, RDP, WHOLE]}
      policyRule:
        if:
          anyOf:
            - {field: properties.Ports, coversPort: 22, alsoKnownAs: SSH}
            - not: {field: properties.Ports, notCoversPort: 3389, alsoKnownAs: RDP}
            - {field: properties.Protocol, protocol: all, alsoKnownAs: [SSH, RDP]}
            - {field: properties.Ports, coversPort: 23}
        then: {effect: deny}
  document: |
    Resources:
      Ssh: {Type: A::B::C, Properties: {Ports: [22]}, Metadata: {checkov: {skip: [{id: SSH}]}}}
      Rdp: {Type: A::B::C, Properties: {Ports: [3389]}, Metadata: {checkov: {skip: [{id: RDP}]}}}
      OtherId: {Type: A::B::C, Properties: {Ports: [3389]}, Metadata: {checkov: {skip: [{id: SSH}]}}}
      BothIds: {Type: A::B::C, Properties: {Ports: [22, 3389]}, Metadata: {checkov: {skip: [{id: SSH}, {id: RDP}]}}}
      AllOneId: {Type: A::B::C, Properties: {Protocol: all}, Metadata: {checkov: {skip: [{id: SSH}]}}}
      AllBothIds: {Type: A::B::C, Properties: {Protocol: all}, Metadata: {checkov: {skip: [{id: SSH}, {id: RDP}]}}}
      NoIdCovers: {Type: A::B::C, Properties: {Ports: [22, 23]}, Metadata: {checkov: {skip: [{id: SSH}, {id: RDP}]}}}
      Whole: {Type: A::B::C, Properties: {Ports: [22, 23]}, Metadata: {checkov: {skip: [{id: WHOLE}]}}}
      RestUnknown: {Type: A::B::C, Properties: {Ports: [22, !ImportValue port]}, Metadata: {checkov: {skip: [{id: SSH}]}}}
  verdicts:
    {Ssh: exempt, Rdp: exempt, OtherId: fail, BothIds: exempt, AllOneId: fail, AllBothIds: exempt, NoIdCovers: fail,
     Whole: exempt, RestUnknown: unknown}

- name: the finding shows what the suppression leaves
  policy: *policy
  document: |
    Resources:
      Both: {Type: A::B::C, Properties: {Ports: [22, 3389]}, Metadata: {checkov: {skip: [{id: SSH}]}}}
  verdicts: {Both: fail}
  prints: ["3389", "suppressing SSH covers only a part of this policy"]

- name: an id cannot stand on a group of conditions
  rule: {anyOf: [{field: name, equals: a}], alsoKnownAs: SSH}
  document: {Resources: {A: {Type: A::B::C}}}
  error: cannot share a condition
