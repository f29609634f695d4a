//! Finding a graphics driver before Bevy looks for one, since Bevy panics if there is none.

use std::sync::Arc;

use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor};
use winit::event_loop::OwnedDisplayHandle;

/// Vulkan, Metal or DirectX 12 if there is a driver for it, and otherwise OpenGL. `WGPU_BACKEND` narrows the choice.
pub fn find_driver(display: OwnedDisplayHandle) -> Option<RenderCreation> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    modern(allowed & Backends::PRIMARY).or_else(|| opengl(allowed & Backends::GL, display))
}

fn modern(backends: Backends) -> Option<RenderCreation> {
    let instance = Instance::new(InstanceDescriptor { backends, ..InstanceDescriptor::new_without_display_handle() });
    let has_driver = !block_on(instance.enumerate_adapters(backends)).is_empty();
    has_driver.then(|| WgpuSettings { backends: Some(backends), ..WgpuSettings::default() }.into())
}

/// OpenGL can draw in a window only if it has the display from the start, and Bevy would not give it that.
fn opengl(backends: Backends, display: OwnedDisplayHandle) -> Option<RenderCreation> {
    let instance = Instance::new(InstanceDescriptor {
        backends,
        ..InstanceDescriptor::new_with_display_handle(Box::new(display))
    });
    let adapter = block_on(instance.request_adapter(&Default::default())).ok()?;
    let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
