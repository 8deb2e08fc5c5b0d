//! The one sort routine of the helper.

/// Returns `0..count` in stable order. `is_before` is a trait object because each monomorphized
/// sort would add kilobytes to the helper.
pub fn sort_indexes(count: usize, is_before: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_unstable_by(|&a, &b| is_before(b, a).cmp(&is_before(a, b)).then(a.cmp(&b)));
    order
}
