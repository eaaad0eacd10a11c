# Google Cloud's IAM. Cases marked "Google" adapt the examples of its IAM documentation.
- name: "Google: a grant is inherited down the hierarchy, and not up"
  roles: &roles
    - {name: roles/storage.objectViewer, includedPermissions: [storage.objects.get, storage.objects.list]}
    - {name: roles/storage.objectCreator, includedPermissions: [storage.objects.create]}
    - {name: roles/iam.organizationRoleAdmin, includedPermissions: [iam.roles.create, iam.roles.get]}
    - {name: roles/resourcemanager.projectDeleter, includedPermissions: [resourcemanager.projects.delete]}
    - {name: roles/listed, title: Listed without its permissions}
  document:
    - {id: p, type: project, policy: {bindings: [{role: roles/storage.objectCreator, members: ["user:raha@example.com"]}]}}
    - {id: "7", type: folder, policy: {etag: ACAB}}
    - {id: "1", type: organization, policy: {bindings: [{role: roles/storage.objectViewer, members: ["user:raha@example.com"]}]}}
  can:
    - {principal: raha@example.com, action: storage.objects.get, resource: projects/p, decision: allow}
    - {principal: "user:Raha@example.com", action: storage.objects.create, resource: projects/p, decision: allow}
    - {principal: raha@example.com, action: storage.objects.create, resource: folders/7, decision: implicit-deny}
    - {principal: raha@example.com, action: "s3:GetObject", resource: projects/p, decision: implicit-deny}
    - {principal: raha@example.com, action: storage.objects.get, resource: projects/q, decision: unknown, needs: "whether `projects/q` is under"}
- name: ancestors in YAML are a document each
  document: |
    {id: p, type: project, policy: {etag: ACAB}}
    ---
    {id: "1", type: organization, policy: {bindings: [{role: roles/browser, members: ["domain:example.com"]}]}}
  can:
    - {principal: a@example.com, role: roles/browser, resource: projects/p, decision: allow}
    - {principal: a@notexample.com, role: roles/browser, resource: projects/p, decision: implicit-deny}
- name: an exported policy is named by its file
  documents: {exports/shop.json: &export {etag: x, bindings: [{role: roles/storage.objectViewer, members: [allAuthenticatedUsers]}]}}
  bindings: [allow allAuthenticatedUsers roles/storage.objectViewer shop]
  can:
    - {principal: a@gmail.com, role: roles/storage.objectViewer, resource: shop, decision: allow}
    - {principal: allUsers, role: roles/storage.objectViewer, resource: shop, decision: implicit-deny}
    - {principal: a@gmail.com, role: roles/storage.objectViewer, resource: projects/p, decision: unknown, needs: "`resource`"}
    - {principal: a@gmail.com, action: storage.objects.get, resource: shop, decision: unknown, needs: gcloud iam roles describe roles/storage.objectViewer --format json}
- name: or by the context
  document: *export
  options: {context: {resource: "gs://logs"}}
  bindings: [allow allAuthenticatedUsers roles/storage.objectViewer projects/_/buckets/logs]
- name: a role that is listed without permissions is unknown
  roles: *roles
  options: &in-p {context: {resource: projects/p}}
  document: {bindings: [{role: roles/listed, members: ["user:a@example.com"]}]}
  can: [{principal: a@example.com, action: storage.objects.get, resource: projects/p, decision: unknown, needs: --roles}]
- name: members that are no list are an error
  document: {bindings: [{role: roles/browser, members: allUsers}]}
  can: [{principal: allUsers, role: roles/browser, resource: document, decision: unknown}]
- name: groups nest, and one that is not listed is unknown
  options: *in-p
  groups: {eng@example.com: ["group:sre@example.com"], sre@example.com: [ana@example.com, ci@p.iam.gserviceaccount.com]}
  document: {bindings: [{role: roles/browser, members: ["group:eng@example.com"]}, {role: roles/viewer, members: ["group:ops@example.com"]}]}
  can:
    - {principal: ana@example.com, role: roles/browser, resource: projects/p, decision: allow}
    - {principal: bo@example.com, role: roles/browser, resource: projects/p, decision: implicit-deny}
    - {principal: ci@p.iam.gserviceaccount.com, role: roles/viewer, resource: projects/p, decision: unknown, needs: --group-email ops@example.com}
    - {principal: ops@example.com, role: roles/viewer, resource: projects/p, decision: allow}
  whoCan:
    - role: roles/browser
      resource: projects/p
      principals: ["group:eng@example.com", "group:sre@example.com", "serviceAccount:ci@p.iam.gserviceaccount.com", "user:ana@example.com"]
- name: federated identities and deleted accounts
  options: *in-p
  document:
    bindings:
      - {role: roles/a, members: ["principalSet://iam.googleapis.com/locations/global/workforcePools/w/*"]}
      - {role: roles/b, members: ["principalSet://iam.googleapis.com/locations/global/workforcePools/w/group/g"]}
      - {role: roles/c, members: [allAuthenticatedUsers]}
      - {role: roles/d, members: ["deleted:user:a@example.com?uid=1", "serviceAccount:p.svc.id.goog[web/app]"]}
  can:
    - {principal: &federated "principal://iam.googleapis.com/locations/global/workforcePools/w/subject/s", role: roles/a, resource: projects/p, decision: allow}
    - {principal: *federated, role: roles/b, resource: projects/p, decision: unknown}
    - {principal: *federated, role: roles/c, resource: projects/p, decision: implicit-deny}
    - {principal: a@example.com, role: roles/d, resource: projects/p, decision: implicit-deny}
    - {principal: "principal://iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/p.svc.id.goog/subject/ns/web/sa/app", role: roles/d, resource: projects/p, decision: allow}
- name: "Google: temporary access"
  options: *in-p
  document: {bindings: [{role: roles/browser, members: ["user:a@example.com"], condition: &expiry {title: t, expression: 'request.time < timestamp("2021-01-01T00:00:00Z")'}}]}
  can:
    - {principal: a@example.com, role: roles/browser, resource: projects/p, decision: conditional, needs: request.time <}
    - {principal: a@example.com, role: roles/browser, resource: projects/p, context: {request: {time: "2020-12-31T23:59:59Z"}}, decision: allow}
    - {principal: a@example.com, role: roles/browser, resource: projects/p, context: {request: {time: "2021-01-01T00:00:00Z"}}, decision: implicit-deny}
- name: "Google: a conditional binding does not narrow an unconditional one"
  options: *in-p
  document: {bindings: [{role: roles/browser, members: ["user:a@example.com"], condition: *expiry}, {role: roles/browser, members: ["user:a@example.com"]}]}
  can: [{principal: a@example.com, role: roles/browser, resource: projects/p, decision: allow}]
- name: "Google: working hours in Berlin"
  options: *in-p
  document: {bindings: [{role: roles/browser, members: ["user:a@example.com"], condition: {title: t, expression: 'request.time.getHours("Europe/Berlin") >= 9 && request.time.getHours("Europe/Berlin") <= 17'}}]}
  can:
    - {principal: a@example.com, role: roles/browser, resource: projects/p, context: {request: {time: "2024-07-01T07:30:00Z"}}, decision: allow}
    - {principal: a@example.com, role: roles/browser, resource: projects/p, context: {request: {time: "2024-01-08T07:30:00Z"}}, decision: implicit-deny}
- name: "Google: a condition sees the object that is read, which a bucket does not settle"
  roles: *roles
  options: {context: {resource: "gs://b"}}
  document: {bindings: [{role: roles/storage.objectViewer, members: ["user:a@example.com"], condition: {title: t, expression: 'resource.name.startsWith("projects/_/buckets/b/objects/open/")'}}]}
  can:
    - {principal: a@example.com, action: storage.objects.get, resource: "gs://b/open/a.txt", decision: allow}
    - {principal: a@example.com, action: storage.objects.get, resource: "gs://b/shut/a.txt", decision: implicit-deny}
    - {principal: a@example.com, action: storage.objects.get, resource: "gs://b", decision: conditional}
    - {principal: a@example.com, action: storage.objects.list, resource: "gs://b", decision: implicit-deny}
- name: a condition that does not parse is unknown
  options: *in-p
  document: {bindings: [{role: roles/browser, members: ["user:a@example.com"], condition: {title: t, expression: "1 <"}}]}
  can: [{principal: a@example.com, role: roles/browser, resource: projects/p, decision: unknown, needs: parses}]
- name: "Google: only one group may manage custom roles"
  roles: *roles
  groups: {admins@example.com: ["user:yuri@example.com"]}
  document:
    - &policy {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicy, metadata: {name: all, namespace: p}, spec: {resourceRef: {kind: Organization, external: "1"}, bindings: [{role: roles/iam.organizationRoleAdmin, members: ["user:yuri@example.com", "user:tal@example.com"]}]}}
    - &deny
      apiVersion: iam.cnrm.cloud.google.com/v1alpha1
      kind: IAMDenyPolicy
      metadata: {name: deny, namespace: p}
      spec:
        organizationRef: {external: organizations/1}
        rules: [{denyRule: {deniedPrincipals: ["principalSet://goog/public:all"], exceptionPrincipals: ["principalSet://goog/group/admins@example.com"], deniedPermissions: [iam.googleapis.com/roles.*], exceptionPermissions: [iam.googleapis.com/roles.get]}}]
  can:
    - {principal: yuri@example.com, action: iam.roles.create, resource: organizations/1, decision: allow}
    - {principal: tal@example.com, action: iam.roles.create, resource: organizations/1, decision: explicit-deny}
    - {principal: tal@example.com, action: iam.roles.get, resource: organizations/1, decision: allow}
- name: an exception for a group that is not listed leaves the deny open
  roles: *roles
  document: [*policy, *deny]
  can: [{principal: tal@example.com, action: iam.roles.create, resource: organizations/1, decision: unknown, needs: --groups}]
- name: "Google: projects tagged prod cannot be deleted"
  roles: *roles
  document:
    - &member {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m, namespace: p}, spec: {member: "user:bola@example.com", role: roles/resourcemanager.projectDeleter, resourceRef: {kind: Project}}}
    - <<: *deny
      spec:
        projectRef: {external: p}
        rules: [{denyRule: {deniedPrincipals: ["principal://goog/subject/bola@example.com"], deniedPermissions: [cloudresourcemanager.googleapis.com/projects.delete], denialCondition: {expression: "resource.matchTag('1/env', 'prod')"}}}]
  can:
    - &delete {principal: bola@example.com, action: resourcemanager.projects.delete, resource: projects/p, decision: conditional, needs: "!(resource.matchTag"}
    - {<<: *delete, context: {tags: [{key: 1/env, value: prod}]}, decision: explicit-deny, needs: ""}
    - {<<: *delete, context: {tags: []}, decision: allow, needs: ""}
- name: a project alone is that of the namespace, not of the object
  document:
    - {apiVersion: v1, kind: Namespace, metadata: {name: p, annotations: {cnrm.cloud.google.com/project-id: real}}}
    - {<<: *member, metadata: {name: m, namespace: p, annotations: {cnrm.cloud.google.com/project-id: own}}}
  bindings: ["allow user:bola@example.com roles/resourcemanager.projectDeleter projects/real"]
- name: references lead from a bucket to the organization
  roles: *roles
  document:
    - &bucket {apiVersion: storage.cnrm.cloud.google.com/v1beta1, kind: StorageBucket, metadata: {name: logs, namespace: p}, spec: {resourceID: acme-logs}}
    - &project {apiVersion: resourcemanager.cnrm.cloud.google.com/v1beta1, kind: Project, metadata: {name: p, namespace: p}, spec: {folderRef: {name: f}}}
    - {<<: *project, kind: Folder, metadata: {name: f, namespace: p}, spec: {organizationRef: {external: "1"}}}
    - &account {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMServiceAccount, metadata: {name: ci, namespace: p}}
    - &on-organization {<<: *member, spec: {memberFrom: {serviceAccountRef: {name: ci}}, role: roles/storage.objectViewer, resourceRef: {kind: Organization, external: "1"}}}
  bindings: ["allow serviceAccount:ci@p.iam.gserviceaccount.com roles/storage.objectViewer organizations/1"]
  can:
    - &read {principal: IAMServiceAccount/ci, action: storage.objects.get, resource: StorageBucket/logs, decision: allow}
    - {<<: *read, principal: ci@p.iam.gserviceaccount.com, resource: StorageBucket/p/logs/a/b.txt}
    - {<<: *read, resource: "gs://acme-logs/a.txt"}
    - {<<: *read, resource: //storage.googleapis.com/projects/_/buckets/acme-logs}
    - {<<: *read, resource: organizations/2, decision: implicit-deny}
- name: a break in the chain is named
  roles: *roles
  document: [*bucket, *project, *account, *on-organization]
  can: [{<<: *read, decision: unknown, needs: "whether `Folder/p/f` is under `organizations/1`"}]
- name: and the context mends it
  roles: *roles
  options: {context: {ancestors: {Project/p: [folders/7, organizations/1]}}}
  document: [*bucket, *project, *account, *on-organization]
  can: [*read]
- name: another project is not above a bucket
  document: [*bucket, *project, &on-q {<<: *member, spec: {member: "user:a@example.com", role: roles/browser, resourceRef: {kind: Project, external: q}}}]
  can: [{principal: a@example.com, role: roles/browser, resource: StorageBucket/logs, decision: implicit-deny}]
- name: unless only a missing namespace names the bucket's project
  document: [*bucket, *on-q]
  can: [{principal: a@example.com, role: roles/browser, resource: StorageBucket/logs, decision: unknown}]
- name: a reference that dangles may be to the resource of that name
  document: {<<: *member, spec: {member: allUsers, role: roles/browser, resourceRef: {kind: StorageBucket, name: logs}}}
  bindings: [allow allUsers roles/browser StorageBucket/p/logs]
  can:
    - {principal: a@example.com, role: roles/browser, resource: StorageBucket/logs, decision: allow}
    - {principal: a@example.com, role: roles/browser, resource: StorageBucket/logs/a.txt, decision: allow}
    - {principal: a@example.com, role: roles/browser, resource: "gs://logs/a.txt", decision: unknown}
    - {principal: a@example.com, role: roles/browser, resource: "gs://other", decision: implicit-deny}
- name: an ambiguous name
  document: [*bucket, {<<: *bucket, metadata: {name: logs, namespace: q}, spec: {}}]
  can: [{principal: a@example.com, role: roles/browser, resource: StorageBucket/logs, decision: unknown, needs: "`projects/_/buckets/acme-logs`, `projects/_/buckets/logs`"}]
- name: a key inherits from its ring
  document:
    - &ring {apiVersion: kms.cnrm.cloud.google.com/v1beta1, kind: KMSKeyRing, metadata: {name: r, namespace: p}, spec: {location: us}}
    - {<<: *ring, kind: KMSCryptoKey, metadata: {name: k, namespace: p}, spec: {keyRingRef: {name: r}}}
    - {<<: *member, spec: {member: "user:a@example.com", role: roles/browser, resourceRef: {kind: KMSKeyRing, name: r}}}
  bindings: ["allow user:a@example.com roles/browser projects/p/locations/us/keyRings/r"]
  can: [{principal: a@example.com, role: roles/browser, resource: KMSCryptoKey/k, decision: allow}]
- name: each memberFrom is symbolic without a status
  document: &from
    <<: *member
    kind: IAMPartialPolicy
    spec:
      resourceRef: {kind: Project}
      bindings:
        - role: roles/a
          members:
            - memberFrom: {logSinkRef: {name: x}}
            - memberFrom: {sqlInstanceRef: {name: x}}
            - memberFrom: {serviceIdentityRef: {name: x}}
            - memberFrom: {bigQueryConnectionConnectionRef: {name: x, type: spark}}
  bindings:
    - allow LoggingLogSink/p/x roles/a projects/p
    - allow SQLInstance/p/x roles/a projects/p
    - allow ServiceIdentity/p/x roles/a projects/p
    - allow BigQueryConnectionConnection/p/x/spark roles/a projects/p
  can:
    - {principal: LoggingLogSink/x, role: roles/a, resource: projects/p, decision: allow}
    - {principal: service-1@gcp-sa-logging.iam.gserviceaccount.com, role: roles/a, resource: projects/p, decision: unknown}
    - {principal: ci@p.iam.gserviceaccount.com, role: roles/a, resource: projects/p, decision: implicit-deny}
- name: and is resolved from one
  document:
    - *from
    - &sink {apiVersion: logging.cnrm.cloud.google.com/v1beta1, kind: LoggingLogSink, metadata: {name: x, namespace: p}, status: {writerIdentity: "serviceAccount:a@g.com"}}
    - {<<: *sink, apiVersion: sql.cnrm.cloud.google.com/v1beta1, kind: SQLInstance, status: {serviceAccountEmailAddress: b@g.com}}
    - {<<: *sink, apiVersion: serviceusage.cnrm.cloud.google.com/v1beta1, kind: ServiceIdentity, status: {email: c@g.com}}
    - {<<: *sink, apiVersion: bigqueryconnection.cnrm.cloud.google.com/v1beta1, kind: BigQueryConnectionConnection, status: {observedState: {spark: {serviceAccountID: d@g.com}}}}
  bindings: ["allow serviceAccount:a@g.com roles/a projects/p", "allow serviceAccount:b@g.com roles/a projects/p", "allow serviceAccount:c@g.com roles/a projects/p", "allow serviceAccount:d@g.com roles/a projects/p"]
- name: a partial policy drops what it applied before, and keeps the rest
  document: &partial
    <<: *from
    spec: {resourceRef: {kind: Project}, bindings: [{role: roles/a, members: [{member: "user:new@example.com"}]}]}
    status:
      allBindings: [{role: roles/a, members: ["user:old@example.com", "user:other@example.com"]}]
      lastAppliedBindings: [{role: roles/a, members: ["user:old@example.com"]}]
  bindings: ["allow user:new@example.com roles/a projects/p", "allow user:other@example.com roles/a projects/p"]
- name: deleting it leaves the rest
  document: {<<: *partial, metadata: {name: m, namespace: p, deletionTimestamp: "2026-01-01T00:00:00Z"}}
  bindings: ["allow user:other@example.com roles/a projects/p"]
- name: abandoning it leaves all
  document: {<<: *partial, metadata: {name: m, namespace: p, deletionTimestamp: "2026-01-01T00:00:00Z", annotations: {cnrm.cloud.google.com/deletion-policy: abandon}}}
  bindings: ["allow user:old@example.com roles/a projects/p", "allow user:other@example.com roles/a projects/p"]
- name: a whole policy beside a partial one is unknown where they disagree
  document: [*partial, {<<: *policy, spec: {resourceRef: {kind: Project}, bindings: [{role: roles/a, members: ["user:other@example.com"]}]}}]
  can:
    - {principal: other@example.com, role: roles/a, resource: projects/p, decision: allow}
    - {principal: new@example.com, role: roles/a, resource: projects/p, decision: unknown, needs: "`IAMPolicy/p/all` conflicts with"}
- name: a custom role, and one that is disabled
  document:
    - &role {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMCustomRole, metadata: {name: reader, namespace: p}, spec: {permissions: [storage.objects.get]}}
    - {<<: *role, metadata: {name: old, namespace: p}, spec: {stage: DISABLED, permissions: [storage.objects.delete]}}
    - {<<: *policy, spec: {resourceRef: {kind: Project}, bindings: [{role: projects/p/roles/reader, members: [allUsers]}, {role: projects/p/roles/old, members: [allUsers]}]}}
  can:
    - {principal: a@example.com, action: storage.objects.get, resource: projects/p, decision: allow}
    - {principal: a@example.com, role: IAMCustomRole/reader, resource: projects/p, decision: allow}
    - {principal: a@example.com, action: storage.objects.delete, resource: projects/p, decision: implicit-deny}
- name: a custom role that is declared twice, differently, may hold either's permissions
  document:
    - *role
    - {<<: *role, metadata: {name: again, namespace: p}, spec: {resourceID: reader, permissions: [storage.objects.list]}}
    - {<<: *policy, spec: {resourceRef: {kind: Project}, bindings: [{role: projects/p/roles/reader, members: [allUsers]}]}}
  can: [{principal: a@example.com, action: storage.objects.get, resource: projects/p, decision: unknown}]
- name: a dataset's access list
  document:
    - {apiVersion: bigquery.cnrm.cloud.google.com/v1beta1, kind: BigQueryDataset, metadata: {name: d, namespace: p}, spec: {access: [{role: READER, specialGroup: projectReaders}, {role: OWNER, userByEmail: o@example.com}, {view: {tableId: t}}]}}
    - {<<: *member, spec: {member: "user:a@example.com", role: roles/viewer, resourceRef: {kind: Project}}}
  bindings:
    - allow projectViewer:p roles/bigquery.dataViewer projects/p/datasets/d
    - allow user:o@example.com roles/bigquery.dataOwner projects/p/datasets/d
    - allow user:a@example.com roles/viewer projects/p
  can: [{principal: a@example.com, role: roles/bigquery.dataViewer, resource: projects/p/datasets/d/tables/t, decision: allow}]
- name: a member with nothing in it is still a binding
  document: {<<: *member, spec: {}}
  rule: {allOf: [{field: type, equals: Bylaw/binding}, {count: {field: "properties.malformed[*]"}, equals: 2}]}
  prints: [1 failed]

- name: a predefined role may be asked about without its prefix
  document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "user:a@example.com", role: roles/storage.admin, resourceRef: {kind: Project, external: projects/p}}}
  can:
    - {principal: "user:a@example.com", role: storage.admin, resource: projects/p, decision: allow}
- name: a missing fact beside a condition is unknown, and not conditional
  options: *in-p
  roles: *roles
  document:
    bindings:
      - {role: roles/storage.objectViewer, members: ["user:conditional@example.com", "user:either@example.com"], condition: *expiry}
      - {role: roles/notSupplied, members: ["user:either@example.com"]}
      - {role: roles/notSupplied, members: ["user:both@example.com"], condition: *expiry}
  can:
    - {principal: conditional@example.com, action: storage.objects.get, resource: projects/p, decision: conditional}
    - {principal: either@example.com, action: storage.objects.get, resource: projects/p, decision: unknown, needs: roles/notSupplied}
    - {principal: either@example.com, action: storage.objects.get, resource: projects/p, decision: unknown, needs: request.time <}
    - {principal: either@example.com, action: storage.objects.get, resource: projects/p, context: {request: {time: "2020-01-01T00:00:00Z"}}, decision: allow}
    - {principal: both@example.com, action: storage.objects.get, resource: projects/p, decision: unknown}
