name: gcp-member-or-member-from
properties:
  displayName: A member must have exactly one of member and memberFrom
  description: Config Connector refuses an object with both or neither.
  mode: All
  metadata:
    severity: medium
    fix: Keep one of the two.
  policyRule:
    if:
      allOf:
        - field: type
          in: [iam.cnrm.cloud.google.com/IAMPolicyMember, iam.cnrm.cloud.google.com/IAMPartialPolicy]
        - anyOf:
            - allOf:
                - {field: kind, equals: IAMPolicyMember}
                - anyOf:
                    - allOf: [{field: "spec.member", exists: true}, {field: "spec.memberFrom", exists: true}]
                    - allOf: [{field: "spec.member", exists: false}, {field: "spec.memberFrom", exists: false}]
            - count:
                field: "spec.bindings[*].members[*]"
                where:
                  anyOf:
                    - allOf: [{field: "spec.bindings[*].members[*].member", exists: true}, {field: "spec.bindings[*].members[*].memberFrom", exists: true}]
                    - allOf: [{field: "spec.bindings[*].members[*].member", exists: false}, {field: "spec.bindings[*].members[*].memberFrom", exists: false}]
              greater: 0
    then: {effect: deny}
tests:
  - name: both
    expect: fail
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "group:ops@example.com", role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/p}, memberFrom: {serviceAccountRef: {name: ci}}}}
  - name: neither
    expect: fail
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/p}}}
  - name: both in a partial policy
    expect: fail
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPartialPolicy, metadata: {name: p}, spec: {resourceRef: {kind: Project, external: projects/p}, bindings: [{role: roles/browser, members: [{member: "user:a@example.com", memberFrom: {serviceAccountRef: {name: ci}}}]}]}}
  - name: a member
    expect: pass
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "group:ops@example.com", role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/p}}}
  - name: one of each in a partial policy
    expect: pass
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPartialPolicy, metadata: {name: p}, spec: {resourceRef: {kind: Project, external: projects/p}, bindings: [{role: roles/browser, members: [{member: "user:a@example.com"}, {memberFrom: {serviceAccountRef: {name: ci}}}]}]}}
