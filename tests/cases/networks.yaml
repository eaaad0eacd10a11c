- name: coversInternet judges a range by its width, however it is spelt
  document: |
    Resources:
      All: {Type: T::T::T, Properties: {From: 0.0.0.0/0}}
      HostBits: {Type: T::T::T, Properties: {From: 10.0.0.0/0}}
      Short: {Type: T::T::T, Properties: {From: "::0/0"}}
      Long: {Type: T::T::T, Properties: {From: "0000:0:0:0:0:0:0:0/0"}}
      Half: {Type: T::T::T, Properties: {From: 128.0.0.0/1}}
      Global: {Type: T::T::T, Properties: {From: "2000::/3"}}
      Seven: {Type: T::T::T, Properties: {From: 10.0.0.0/7}}
      Span: {Type: T::T::T, Properties: {From: 0.0.0.0-255.255.255.255}}
      WideSpan: {Type: T::T::T, Properties: {From: 1.0.0.1-126.0.0.0}}
      Span6: {Type: T::T::T, Properties: {From: "::-ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff"}}
      Star: {Type: T::T::T, Properties: {From: "*"}}
      Tag: {Type: T::T::T, Properties: {From: INTERNET}}
      Rented: {Type: T::T::T, Properties: {From: AzureCloud.westeurope}}
      Pieces: {Type: T::T::T, Properties: {From: [12.0.0.0/8, 13.0.0.0/9, 13.128.0.0/9]}}
      Eight: {Type: T::T::T, Properties: {From: [10.0.0.0/8, 17.0.0.0/8, 255.255.255.255/32]}}
      Multicast: {Type: T::T::T, Properties: {From: 224.0.0.0/4}}
      Local: {Type: T::T::T, Properties: {From: "fc00::/7"}}
      Zero: {Type: T::T::T, Properties: {From: 0.0.0.0}}
      Backwards: {Type: T::T::T, Properties: {From: 255.0.0.0-0.0.0.0}}
      Network: {Type: T::T::T, Properties: {From: VirtualNetwork}}
      Missing: {Type: T::T::T}
  rule: &open {field: properties.From, coversInternet: true}
  verdicts:
    {All: fail, HostBits: fail, Short: fail, Long: fail, Half: fail, Global: fail, Seven: fail, Span: fail, WideSpan: fail,
     Span6: fail, Star: fail, Tag: fail, Rented: fail, Pieces: fail, Eight: pass, Multicast: pass, Local: pass, Zero: pass,
     Backwards: pass, Network: pass, Missing: pass}

- name: a partly known range is judged by its prefix length
  document: |
    Parameters: {P: {Type: String}}
    Resources:
      Host: {Type: T::T::T, Properties: {From: !Sub "${P}/32"}}
      Subnet: {Type: T::T::T, Properties: {From: !Sub "10.${P}.0.0/12"}}
      All: {Type: T::T::T, Properties: {From: !Sub "${P}/0"}}
      Length: {Type: T::T::T, Properties: {From: !Sub "10.0.0.0/${P}"}}
      Beside: {Type: T::T::T, Properties: {From: [!Ref P, 0.0.0.0/1]}}
  rule: *open
  verdicts: {Host: pass, Subnet: pass, All: fail, Length: unknown, Beside: fail}

- name: ranges that exclude each other do not add up
  document: |
    Parameters: {P: {Type: String, AllowedValues: [a, b]}}
    Conditions: {A: !Equals [!Ref P, a]}
    Resources:
      Either: {Type: T::T::T, Properties: {From: [!If [A, 12.0.0.0/8, 13.0.0.0/8]]}}
      Both: {Type: T::T::T, Properties: {From: [12.0.0.0/8, !If [A, 13.0.0.0/8, !Ref AWS::NoValue]]}}
  rule: *open
  verdicts: {Either: pass, Both: unknown}
  failsWhen: {P: a}

- name: a finding names the range of a list that is open
  document: {Resources: {A: {Type: "T::T::T", Properties: {From: [10.0.0.0/8, 0.0.0.0/1]}}}}
  rule: *open
  prints: ['properties.From[*] is "0.0.0.0/1"; wanted addresses that are not open to the internet']

- name: the witness for an IPv6 field is an IPv6 range
  document: {Parameters: {P: {Type: String}}, Resources: {A: {Type: "T::T::T", Properties: {CidrIpv6: {Ref: P}}}}}
  rule: {field: properties.CidrIpv6, coversInternet: true}
  failsWhen: {P: "::/0"}

- name: a range joined from two fields is reported at those fields
  document: {Resources: {A: {Type: "T::T::T", Properties: {Start: 64.0.0.0, End: 127.255.255.255}}}}
  rule: &joined {value: "[concat(field('properties.Start'), '-', field('properties.End'))]", coversInternet: true}
  prints: ['properties.Start is "64.0.0.0"', 'properties.End is "127.255.255.255"']

- name: the witness for the end of a range is an address
  document: {Parameters: {P: {Type: String}}, Resources: {A: {Type: "T::T::T", Properties: {Start: 0.0.0.0, End: {Ref: P}}}}}
  rule: *joined
  failsWhen: {P: 255.255.255.255}

- name: inAddressRange holds when every address is in the listed ranges
  document: |
    Parameters: {P: {Type: String}}
    Resources:
      Inside: {Type: T::T::T, Properties: {From: [10.1.0.0/16, "fd00::1", 10.0.0.1-10.0.0.9]}}
      Across: {Type: T::T::T, Properties: {From: 192.168.0.0/23}}
      Wider: {Type: T::T::T, Properties: {From: 10.0.0.0/7}}
      OneOutside: {Type: T::T::T, Properties: {From: [10.1.0.0/16, 203.0.113.7]}}
      Word: {Type: T::T::T, Properties: {From: Internet}}
      Missing: {Type: T::T::T}
      Given: {Type: T::T::T, Properties: {From: !Ref P}}
  rule: {field: properties.From, notInAddressRange: [10.0.0.0/8, 192.168.0.0/24, 192.168.1.0/24, "fc00::/7"]}
  verdicts: {Inside: pass, Across: pass, Wider: fail, OneOutside: fail, Word: fail, Missing: fail, Given: unknown}

- name: the last address is within the whole space
  document: {Resources: {A: {Type: "T::T::T", Properties: {From: [255.255.255.255, "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff"]}}}}
  rule: {field: properties.From, inAddressRange: [0.0.0.0/1, 128.0.0.0/1, "::/0"]}
  verdicts: {A: fail}

- name: the last address is not within the one before it
  document: {Resources: {A: {Type: "T::T::T", Properties: {From: 255.255.255.255}}}}
  rule: {field: properties.From, inAddressRange: 255.255.255.254}
  verdicts: {A: pass}

- name: a range of the last address holds it
  document: {Resources: {A: {Type: "T::T::T", Properties: {From: 255.255.255.255}}}}
  rule: {field: properties.From, inAddressRange: 255.255.255.255}
  verdicts: {A: fail}

- name: coversPort reads ports, ranges and lists
  document: |
    Parameters: {P: {Type: String}}
    Resources:
      Number: {Type: T::T::T, Properties: {Ports: 22}}
      Padded: {Type: T::T::T, Properties: {Ports: "022"}}
      Range: {Type: T::T::T, Properties: {Ports: ["443", "3380 - 3390"]}}
      Star: {Type: T::T::T, Properties: {Ports: "*"}}
      Beside: {Type: T::T::T, Properties: {Ports: [23-3388, 220]}}
      Missing: {Type: T::T::T}
      Given: {Type: T::T::T, Properties: {Ports: !Ref P}}
  rule: {field: properties.Ports, coversPort: [22, 3389]}
  verdicts: {Number: fail, Padded: fail, Range: fail, Star: fail, Beside: pass, Missing: pass, Given: unknown}
  failsWhen: {P: "22"}

- name: protocol takes a name in any case, or its number
  document: |
    Resources:
      Name: {Type: T::T::T, Properties: {Protocol: Udp}}
      Number: {Type: T::T::T, Properties: {Protocol: 17}}
      Minus: {Type: T::T::T, Properties: {Protocol: -1}}
      Star: {Type: T::T::T, Properties: {Protocol: "*"}}
      Other: {Type: T::T::T, Properties: {Protocol: "6"}}
      Missing: {Type: T::T::T}
  rule: {field: properties.Protocol, protocol: [udp, all]}
  verdicts: {Name: fail, Number: fail, Minus: fail, Star: fail, Other: pass, Missing: pass}

- name: a misspelt protocol is refused
  document: {Resources: {}}
  rule: {field: properties.Protocol, protocol: tpc}
  error: "`protocol` needs a protocol's name or number"

- name: a range that is none is refused
  document: {Resources: {}}
  rule: {field: properties.From, inAddressRange: 10.0.0.0/33}
  error: "`inAddressRange` needs an address"
