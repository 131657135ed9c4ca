//! A batch's threads, started by the C library itself.
//!
//! Rust's own leave destructors on the calling thread, which keep `dlclose` from unloading us.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};

/// Some systems' default is too small for a batch and a host's callbacks.
const STACK_BYTES: usize = 2 << 20;

struct Job<'a> {
    work: &'a (dyn Fn() + Sync),
    panicked: AtomicBool,
}

impl Job<'_> {
    fn run(&self) {
        if catch_unwind(AssertUnwindSafe(self.work)).is_err() {
            self.panicked.store(true, Ordering::Relaxed);
        }
    }

    /// `None` if the system has no thread to give. The caller must join it while the job lives.
    fn start_thread(&self) -> Option<libc::pthread_t> {
        extern "C" fn entry(job: *mut c_void) -> *mut c_void {
            // SAFETY: it is the job passed below, which outlives this thread.
            unsafe { &*job.cast::<Job<'_>>() }.run();
            ptr::null_mut()
        }
        let (mut attributes, mut thread) = (MaybeUninit::uninit(), MaybeUninit::uninit());
        // SAFETY: the attributes are used only between their making and their end, and the thread only once made.
        unsafe {
            if libc::pthread_attr_init(attributes.as_mut_ptr()) != 0 {
                return None;
            }
            libc::pthread_attr_setstacksize(attributes.as_mut_ptr(), STACK_BYTES);
            let failure = libc::pthread_create(
                thread.as_mut_ptr(),
                attributes.as_ptr(),
                entry,
                ptr::from_ref(self).cast_mut().cast(),
            );
            libc::pthread_attr_destroy(attributes.as_mut_ptr());
            (failure == 0).then(|| thread.assume_init())
        }
    }
}

/// Runs `work` here and on up to `helpers` other threads. One that cannot start leaves its share to the rest.
pub(super) fn run_with_helpers(helpers: usize, work: &(dyn Fn() + Sync)) {
    let job = Job { work, panicked: AtomicBool::new(false) };
    let mut started = Vec::with_capacity(helpers);
    started.extend((0..helpers).map_while(|_| job.start_thread()));
    job.run();
    for thread in started {
        // SAFETY: it was made joinable, and is joined once.
        unsafe { libc::pthread_join(thread, ptr::null_mut()) };
    }
    if job.panicked.into_inner() {
        std::panic::resume_unwind(Box::new(()));
    }
}
