use std::sync::Arc;

/// Where a service puts each new value of one piece of its state. It need not know the others'.
pub(crate) struct Publisher<State>(Arc<dyn Fn(State) + Send + Sync>);

impl<State> Publisher<State> {
    pub fn new(publish: impl Fn(State) + Send + Sync + 'static) -> Publisher<State> {
        Publisher(Arc::new(publish))
    }

    pub fn publish(&self, state: State) {
        (self.0)(state);
    }
}

impl<State> Clone for Publisher<State> {
    fn clone(&self) -> Publisher<State> {
        Publisher(self.0.clone())
    }
}
