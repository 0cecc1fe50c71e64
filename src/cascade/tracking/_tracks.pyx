# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False
"""Matching a frame's faces to the open tracks, and smoothing their boxes.

Times are in seconds. A face's *side* is √(width × height), and distances are in sides, so that near and far faces
behave alike.
"""

cimport cython
from libc.math cimport exp, fabs, hypot, log, lround, sqrt
from libc.stdint cimport int32_t, int64_t, uint8_t

from cascade.tracking._thumbnails cimport FACE_CELLS

from bisect import bisect_left

import numpy as np

cdef double TRACK_TIMEOUT = 1.25  # One second of absence, plus the frames of partial occlusion.
TIMEOUT_SECONDS = TRACK_TIMEOUT

# The search radius around a track's predicted position.
cdef double MIN_RADIUS = 0.6  # Within this distance the boxes overlap.
cdef double MAX_RADIUS = 4
cdef double DRIFT_SPEED = 1.5  # sides a second, in any direction
cdef double INITIAL_SPEED = 12  # sides a second, for a face seen only once
cdef double MAX_SIZE_CHANGE = 0.45  # in the logarithm of the side; a second of absence doubles it
cdef double LOW_SIMILARITY = 0.3  # The radius grows with the similarity, from this value to HIGH_SIMILARITY.
cdef double HIGH_SIMILARITY = 0.7
cdef double MIN_RADIUS_FRACTION = 0.25  # Applies at any similarity, since a turned head has a low one.
cdef double APPEARANCE_WEIGHT = 8
cdef double APPEARANCE_MOMENTUM = 0.8

# A face is another person if its appearance changes (1 - similarity) by more than the sum of these three terms.
cdef double MIN_IDENTITY_CHANGE = 0.15
cdef double CHANGE_PER_SECOND = 2
cdef double RECENT_CHANGE_FACTOR = 3  # times the track's recent change between frames
cdef double OCCLUSION_RADIUS = 2  # Another track within this distance may occlude the face, which explains a change.

cdef double BOX_VARIANCE = 0.02 ** 2  # the variance of a detector's boxes
cdef double WEAK_BOX_VARIANCE = 2 * BOX_VARIANCE
cdef double PROCESS_VARIANCE = 0.01  # the variance that a second adds to the speed of a face in steady motion
cdef double ERROR_MOMENTUM = 0.6
cdef double POSITION_ADAPTIVITY = 1
cdef double SIZE_ADAPTIVITY = 0.1


cdef struct KalmanFilter:
    # A Kalman filter of constant speed for two values, such as x and y, which share their covariance.
    double value[2]
    double speed[2]
    double recent_error[2]
    double variance
    double covariance
    double speed_variance


cdef KalmanFilter create_filter(double first, double second, double speed) noexcept:
    return KalmanFilter([first, second], [0, 0], [0, 0], BOX_VARIANCE, 0, speed * speed)


cdef void update_filter(
    KalmanFilter* state, const double* measured, double unit, double gap, double noise, double adaptivity
) noexcept:
    """Predict over `gap` seconds and correct. Errors of constant sign raise the process noise, which prevents lag."""
    cdef double error[2]
    cdef double innovation = 0
    cdef int i
    for i in range(2):
        error[i] = measured[i] - (state.value[i] + gap * state.speed[i])
        state.recent_error[i] = ERROR_MOMENTUM * state.recent_error[i] + (1 - ERROR_MOMENTUM) * error[i] / unit
        innovation += state.recent_error[i] * state.recent_error[i] / noise
    cdef double added = (PROCESS_VARIANCE + adaptivity * innovation * innovation) * gap
    cdef double covariance = state.covariance + gap * (state.speed_variance + added / 2)
    cdef double variance = state.variance + gap * (2 * state.covariance + gap * (state.speed_variance + added / 3))
    cdef double gain = variance / (variance + noise), speed_gain = covariance / (variance + noise)
    for i in range(2):
        state.value[i] = measured[i] - (1 - gain) * error[i]
        state.speed[i] += speed_gain * error[i]
    state.variance, state.covariance = (1 - gain) * variance, (1 - gain) * covariance
    state.speed_variance += added - speed_gain * covariance


@cython.final
cdef class Face:
    """A detection in the present frame."""

    cdef double centre[2]
    cdef double log_size[2]
    cdef double side
    cdef double appearance[FACE_CELLS]
    cdef str object_name
    cdef bint weak
    cdef Track track


cdef Face create_face(const int32_t[:, :] boxes, Py_ssize_t index, const uint8_t* cells, str object_name, bint weak):
    cdef Face face = Face.__new__(Face)
    cdef double width = max(boxes[index, 2], 1), height = max(boxes[index, 3], 1), mean = 0
    cdef int i
    face.centre[0], face.centre[1] = boxes[index, 0] + width / 2, boxes[index, 1] + height / 2
    face.log_size[0], face.log_size[1] = log(width), log(height)
    face.side, face.object_name, face.weak = sqrt(width * height), object_name, weak
    for i in range(FACE_CELLS):
        mean += cells[i]
    for i in range(FACE_CELLS):
        face.appearance[i] = cells[i] - mean / <int>FACE_CELLS
    normalise_vector(face.appearance)
    return face


cdef inline double compute_distance(Face face, double x, double y) noexcept:
    return sqrt((face.centre[0] - x) * (face.centre[0] - x) + (face.centre[1] - y) * (face.centre[1] - y))


cdef double compute_similarity(const double* first, const double* second) noexcept:
    """Return the correlation of two normalised appearance vectors."""
    cdef double total = 0
    cdef int i
    for i in range(FACE_CELLS):
        total += first[i] * second[i]
    return total


cdef void normalise_vector(double* appearance) noexcept:
    cdef double scale = 1 / sqrt(compute_similarity(appearance, appearance) + 1e-9)
    cdef int i
    for i in range(FACE_CELLS):
        appearance[i] *= scale


@cython.final
cdef class Track:
    cdef int64_t track_id
    cdef str object_name
    cdef KalmanFilter position
    cdef KalmanFilter trajectory  # Non-adaptive position filter: boxes shift while a face becomes occluded.
    cdef KalmanFilter size  # of the logarithms of the width and the height
    cdef double side
    cdef double appearance[FACE_CELLS]
    cdef double last_appearance[FACE_CELLS]
    cdef double recent_change
    cdef double start_time
    cdef double last_seen_time
    cdef double last_confident_time

    cdef void start_track(self, Face face, int64_t track_id, double now) noexcept:
        self.track_id, self.object_name = track_id, face.object_name
        self.side, self.appearance = face.side, face.appearance
        self.last_appearance, self.recent_change = face.appearance, 0.02
        self.position = self.trajectory = create_filter(face.centre[0], face.centre[1], INITIAL_SPEED)
        self.size = create_filter(face.log_size[0], face.log_size[1], 0.3)
        self.start_time = self.last_seen_time = self.last_confident_time = now
        face.track = self

    cdef void update_track(self, Face face, double now) noexcept:
        cdef double noise = WEAK_BOX_VARIANCE if face.weak else BOX_VARIANCE
        cdef int i
        update_filter(&self.position, face.centre, self.side, now - self.last_seen_time, noise, POSITION_ADAPTIVITY)
        update_filter(&self.trajectory, face.centre, self.side, now - self.last_seen_time, noise, 0)
        update_filter(&self.size, face.log_size, 1, now - self.last_seen_time, noise, SIZE_ADAPTIVITY)
        self.side, self.last_seen_time = exp((self.size.value[0] + self.size.value[1]) / 2), now
        if not face.weak:
            self.last_confident_time = now
            self.recent_change = max(0.7 * self.recent_change, self.compute_change(face))
            self.last_appearance = face.appearance
            for i in range(FACE_CELLS):
                self.appearance[i] += (1 - APPEARANCE_MOMENTUM) * (face.appearance[i] - self.appearance[i])
            normalise_vector(self.appearance)
        face.track = self

    cdef double compute_change(self, Face face) noexcept:
        return 1 - compute_similarity(self.last_appearance, face.appearance)

    cdef bint has_identity_change(self, Face face, double now) noexcept:
        """Return whether the appearance changed too abruptly for one person, as at a cut before the same backdrop."""
        cdef double tolerance = MIN_IDENTITY_CHANGE + CHANGE_PER_SECOND * (now - self.last_confident_time)
        return not face.weak and self.compute_change(face) > tolerance + RECENT_CHANGE_FACTOR * self.recent_change

    cdef void add_candidates(
        self, list faces, list sorted_x, double previous, double now, list candidates, int index
    ) except *:
        """Add (weak, cost, this track's index, a face's index) for each face that may be this track's.

        `sorted_x` holds (x, index) of each face in ascending order, which avoids comparing all pairs.
        """
        cdef double gap = min(now - self.last_seen_time, TRACK_TIMEOUT)  # Frames may be minutes apart.
        cdef double x = self.position.value[0] + gap * self.position.speed[0]
        cdef double y = self.position.value[1] + gap * self.position.speed[1]
        cdef double trajectory_x = self.trajectory.value[0] + gap * self.trajectory.speed[0]
        cdef double trajectory_y = self.trajectory.value[1] + gap * self.trajectory.speed[1]
        if self.last_seen_time == previous:  # The face was detected in the previous frame.
            trajectory_x, trajectory_y = x, y
        # Allow for a stop or a change of direction.
        cdef double speed = DRIFT_SPEED + 1.2 * hypot(self.position.speed[0], self.position.speed[1]) / self.side
        if self.last_seen_time == self.start_time:
            speed = INITIAL_SPEED
        cdef double radius = min(MIN_RADIUS + gap * speed, MAX_RADIUS)
        cdef double deviation = (radius - MIN_RADIUS / 2) / 2, distance, growth, similarity, radius_fraction, cost
        # Weak detections must not extend a false positive's track indefinitely.
        cdef double confident_seconds = self.last_confident_time - self.start_time
        cdef bint accepts_weak = now - self.last_confident_time <= TRACK_TIMEOUT + confident_seconds
        cdef Face face
        cdef Py_ssize_t i
        for i in range(bisect_left(sorted_x, (min(x, trajectory_x) - radius * self.side,)), len(sorted_x)):
            face_index = (<tuple>sorted_x[i])[1]
            face = <Face>faces[face_index]
            if face.centre[0] > max(x, trajectory_x) + radius * self.side:
                break
            distance = min(compute_distance(face, x, y), compute_distance(face, trajectory_x, trajectory_y)) / self.side
            if distance > radius or face.object_name != self.object_name or face.weak and not accepts_weak:
                continue
            growth = fabs(log(face.side / self.side)) / (MAX_SIZE_CHANGE * (1 + gap))
            similarity = compute_similarity(self.appearance, face.appearance)
            radius_fraction = (similarity - LOW_SIMILARITY) / (HIGH_SIMILARITY - LOW_SIMILARITY)
            radius_fraction = 0 if face.weak else min(max(radius_fraction, MIN_RADIUS_FRACTION), 1.0)
            if distance <= MIN_RADIUS + radius_fraction * (radius - MIN_RADIUS) and growth <= 1:
                # A negative log-likelihood, which favours the track with the more certain position.
                cost = (distance / deviation) ** 2 / 2 + 2 * log(deviation) + 4 * growth * growth
                cost -= APPEARANCE_WEIGHT * similarity
                candidates.append((face.weak, cost, index, face_index))


@cython.final
cdef class Tracks:
    cdef readonly int64_t count
    cdef list tracks
    cdef double previous
    cdef double now

    def __init__(self):
        self.tracks = []

    def get_open_ids(self):
        return {(<Track>track).track_id for track in self.tracks}

    def end_tracks(self):
        self.tracks = []

    def link_detections(
        self,
        const int32_t[:, :] boxes,
        tuple objects,
        const uint8_t* thumbnails,
        Py_ssize_t confident_count,
        tuple image_size,
        double elapsed,
    ):
        """Return the indices of the faces that have a track, their smoothed boxes, and their track IDs."""
        cdef Py_ssize_t i
        cdef list faces = [
            create_face(boxes, i, thumbnails + i * FACE_CELLS, objects[i], i >= confident_count)
            for i in range(boxes.shape[0])
        ]
        self.previous, self.now = self.now, self.now + max(elapsed, 1e-6)
        self.match_faces(faces)
        self.tracks = [track for track in self.tracks if self.now - (<Track>track).last_seen_time <= TRACK_TIMEOUT]
        cdef Track track
        for i in range(confident_count):
            if (<Face>faces[i]).track is None:
                self.count += 1
                track = Track.__new__(Track)
                track.start_track(faces[i], self.count, self.now)
                self.tracks.append(track)
        cdef list tracked_indices = [i for i in range(len(faces)) if (<Face>faces[i]).track is not None]
        smoothed, track_ids = np.empty((len(tracked_indices), 4), np.int32), np.empty(len(tracked_indices), np.int64)
        cdef int32_t[:, ::1] box_view = smoothed
        cdef int64_t[::1] id_view = track_ids
        for i in range(len(tracked_indices)):
            track = (<Face>faces[tracked_indices[i]]).track
            id_view[i] = track.track_id
            write_box_axis(track, 0, image_size[0], &box_view[i, 0])
            write_box_axis(track, 1, image_size[1], &box_view[i, 0])
        return tracked_indices, smoothed, track_ids

    cdef void match_faces(self, list faces) except *:
        """Match greedily by cost. Weak detections are matched last."""
        cdef Py_ssize_t i
        cdef list sorted_x = [((<Face>faces[i]).centre[0], i) for i in range(len(faces))]
        cdef list candidates = []
        cdef Track track
        cdef Face face
        sorted_x.sort()
        for i in range(len(self.tracks)):
            (<Track>self.tracks[i]).add_candidates(faces, sorted_x, self.previous, self.now, candidates, i)
        candidates.sort()
        for _, _, track_index, face_index in candidates:
            track, face = self.tracks[track_index], faces[face_index]
            if face.track is None and track.last_seen_time < self.now:
                if not track.has_identity_change(face, self.now) or self.has_occluder(track, face):
                    track.update_track(face, self.now)

    cdef bint has_occluder(self, Track track, Face face) except *:
        """Return whether another track is beside `face`. One at the same position is a person who was replaced."""
        cdef Track other
        cdef double distance
        for other in self.tracks:
            distance = compute_distance(face, other.position.value[0], other.position.value[1]) / other.side
            if other is not track and MIN_RADIUS / 2 < distance < OCCLUSION_RADIUS:
                return True
        return False


cdef void write_box_axis(Track track, int axis, long limit, int32_t* box) noexcept:
    """Write the box's start and length along `axis`, clipped to [0, limit]."""
    cdef long length = lround(exp(track.size.value[axis])), start = lround(track.position.value[axis] - length / 2.0)
    box[axis] = min(max(start, 0), limit - 1)
    box[axis + 2] = max(min(start + length, limit) - box[axis], 1)
