apiVersion: storage.cnrm.cloud.google.com/v1beta1
kind: StorageBucket
metadata:
  name: logs
  annotations: {cnrm.cloud.google.com/project-id: shop}
spec:
  uniformBucketLevelAccess: true
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMServiceAccount
metadata:
  name: ci
  annotations: {cnrm.cloud.google.com/project-id: shop}
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMPartialPolicy
metadata:
  name: project-access
spec:
  resourceRef: {kind: Project, external: projects/shop}
  bindings:
    - role: roles/storage.objectViewer
      members:
        - member: user:ana@example.com
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMPartialPolicy
metadata:
  name: log-access
spec:
  resourceRef: {kind: StorageBucket, name: logs}
  bindings:
    - role: roles/storage.objectViewer
      condition:
        title: office hours
        expression: request.time.getHours("Europe/Berlin") < 18
      members:
        - member: user:ben@example.com
