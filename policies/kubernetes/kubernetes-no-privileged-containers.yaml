name: kubernetes-no-privileged-containers
properties:
  displayName: A container must not be privileged
  description: A privileged container has the run of its node, and so of every other workload there.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Remove privileged, and add only the capabilities that the process needs.
  policyRule:
    if:
      allOf:
        - field: type
          in: [core/Pod, core/ReplicationController, apps/Deployment, apps/ReplicaSet, apps/StatefulSet, apps/DaemonSet, batch/Job, batch/CronJob]
        - not: {field: $.spec..securityContext.privileged, notEquals: true}
    then: {effect: deny}
tests:
  - name: a privileged init container
    expect: fail
    document: {apiVersion: apps/v1, kind: Deployment, metadata: {name: d}, spec: {template: {spec: {initContainers: [{name: c, securityContext: {privileged: true}}]}}}}
  - name: an ordinary pod
    expect: pass
    document: {apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c}]}}
