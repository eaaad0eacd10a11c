//! Resources in the groups in which they are deployed.

use crate::resource::Resource;

/// Resources that are deployed together, such as those of one template.
#[derive(Clone, Debug, Default)]
pub struct Deployment {
    pub resources: Vec<Resource>,
}

/// Every resource of a run.
#[derive(Clone, Debug, Default)]
pub struct Deployments {
    /// Deployments whose resources are not related to those of any other.
    pub separate: Vec<Deployment>,
    /// The resources that are related across files, such as Kubernetes manifests or an Azure inventory.
    pub shared: Deployment,
}

impl Deployments {
    pub fn iter(&self) -> impl Iterator<Item = &Deployment> + Clone {
        self.separate.iter().chain([&self.shared])
    }

    pub fn resources(&self) -> impl Iterator<Item = &Resource> + Clone {
        self.iter().flat_map(|deployment| &deployment.resources)
    }

    pub fn resources_mut(&mut self) -> impl Iterator<Item = &mut Resource> {
        self.separate.iter_mut().chain([&mut self.shared]).flat_map(|deployment| &mut deployment.resources)
    }
}
