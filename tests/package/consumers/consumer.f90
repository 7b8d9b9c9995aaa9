program consumer
    implicit none
    real, external :: sdot
    complex, external :: cdotc
    integer, external :: isamax
    real :: x(3) = [1, -5, 3]
    complex :: z(1) = [(1, 2)]

    call saxpy(3, 1.0, [1.0, 1.0, 1.0], 1, x, 1)
    if (nint(sdot(3, x, 1, x, 1)) /= 36 .or. isamax(3, x, 1) /= 2) error stop
    if (abs(cdotc(1, z, 1, z, 1) - 5) > 0) error stop
end program
